count = 0
for letter in "banana":
    if letter in "aeiou":
        count += 1
print(count)  # here
