# python: >=3.10
# A module can iterate over its own globals as long as the loop adds none.
first, second = 1, 0
name = value = total = 0
for name, value in globals().items():
    if name in ("first", "second") and (value or name):
        total += 1
print(total)
