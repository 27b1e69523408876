index = {}
for word in ["apple", "avocado", "bean"]:
    index.setdefault(word[0], []).append(word)
print(index)  # here
