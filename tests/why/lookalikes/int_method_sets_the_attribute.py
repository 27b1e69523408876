class Stack:
    def __int__(self):
        self.items = []
    def push(self, x):
        self.items.append(x)
def fill(s):
    for i in range(3):
        s.push(i)
fill(Stack())
# says: is spelt `__init__`
