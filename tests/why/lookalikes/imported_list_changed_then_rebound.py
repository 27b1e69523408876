# a.py
x = [1]
def f():
    global x
    x.append(2)
    x = [5]
# main.py
from a import x, f
f()
print(x)
# says: had then, [1],
