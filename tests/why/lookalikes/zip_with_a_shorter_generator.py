a = [1, 2, 3]
b = [1, 2]
c = (x for x in [1])
print(list(zip(a, b, c)))
# never: shortest input: `b`
