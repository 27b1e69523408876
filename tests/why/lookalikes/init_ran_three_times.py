class A:
    def __init__(self):
        self.xs = []
    def reset(self):
        self.__init__()
a = A()
a.reset(); a.reset()
print(a.xs)
# never: twice
# says: several times
