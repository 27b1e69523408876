xs = [1, 2, 3]
out = []
for _ in range(len(xs)):
    out.append(xs.pop())
print(out, xs)
# never: while the loop
