ys = [(last := x) for x in [1, 2] if x > 5]
print(last)
# never: inside a function
