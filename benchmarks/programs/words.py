"""Strings, dictionaries, comprehensions and formatting: an index of a text."""

STOP_WORDS = ["ka", "lo", "mi", "ne", "su"]
SYLLABLES = [*STOP_WORDS, "tra", "ven", "sho", "qui", "bel", "dor"]


def word(number: int) -> str:
    return "".join(SYLLABLES[number // 11**place % 11] for place in range(1 + number % 3))


def report(lines: list[str]) -> str:
    index: dict[str, list[int]] = {}
    for number, line in enumerate(lines):
        for token in line.lower().split():
            token = token.strip(".,")
            if token in STOP_WORDS:
                continue
            stem = token[:-1] if token[-1] in "aeiou" else token
            index.setdefault(stem, []).append(number)
    ranked = sorted(index.items(), key=lambda item: (-len(item[1]), item[0]))
    return "\n".join([f"{stem:<12}{len(at):>6} first on {at[0]}" for stem, at in ranked])


def main() -> None:
    lines = [" ".join(word(n * 31 + k * k) for k in range(12)).title() + "." for n in range(4000)]
    print(sum(len(report(lines[start:])) for start in range(20)))


main()
