n = 1
def f():
    n = 5
f()
n = n + 1
print(n)
# says: was still 1
# never: is still 1
