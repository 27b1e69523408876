"""One of these three membership tests wants a set. See scans.py for how to run it."""

STOP_WORDS = ["a", "an", "the"]

words = [f"word{number * number % 2003}" for number in range(3000)]
reserved = {"word0", "word1"}
unique: list[str] = []
for word in words:
    if word in STOP_WORDS or word in reserved:
        continue
    if word not in unique:
        unique.append(word)
print(len(unique), "distinct words")
