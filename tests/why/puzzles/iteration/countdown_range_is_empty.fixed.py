calls = []
for second in range(3, 0, -1):
    calls.append(str(second))
calls.append("go")
print(calls)  # here
