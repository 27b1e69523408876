xs = [1, 2]
it = reversed(xs)
xs.append(3)
print(list(it))
# never: is lazy
