# python: >=3.10
# What the compiler folds is one object, merged with its equals. What it leaves is new each time.


def values():
    return [
        (1, 2),
        (1, ("a b", (None, ..., -3.5), b"x")),
        (1, 2) + (3,),
        (0, 1) * 128,
        (0, 1) * 129,
        ((1, 2), (3, 4))[1],
        "z " * 8,
        "z " * 2048,
        "z " * 2049,
        b"a" + b"bc",
        "%s!" % "formatted",
        "€uro"[0],
        60 * 60 * 24,
        -(2**40) // 7 % 100_003,
        2**64,
        2**65,
        1 << 127,
        1 << 128,
        ~1000,
        1 / 3,
        1.5 * -2,
        1 + 2j,
        (1 + 2, 1000 + 2),
    ]


print([first is second for first, second in zip(values(), values())])
print([repr(value)[:40] for value in values()])


def pair():
    return 1, 2


word, same_word = "z" * 8, "zzzzzzzz"
number, same_number = 256 + 1, 257
print(word is same_word, number is same_number, pair() is values()[0])

# Equal is not enough.
print((1, 2), (1.0, 2), (True, 2), (0.0,), (-0.0,), 0.0 * 1, -0.0 * 1, 0j * 1, -0j * 1, 1000 * 1.0)

for attempt in range(2):
    try:
        print((1, 1 // 0))
    except ZeroDivisionError as error:
        print(attempt, type(error).__name__)
