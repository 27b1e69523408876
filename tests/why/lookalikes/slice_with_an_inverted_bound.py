xs = [1, 2, 3]
n = -1
print(xs[:~n])
# never: -0
