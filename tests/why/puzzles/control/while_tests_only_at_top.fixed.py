typed = iter(["eggs", "flour", "stop"])
shopping = []
word = next(typed)
while word != "stop":
    shopping.append(word)
    word = next(typed)
print(shopping)  # here
