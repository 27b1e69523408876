class A:
    def __setattr__(self, k, v):
        self.__dict__[k] = v
    def reset(self):
        self.__dict__.clear()
a = A()
a.x = 1
a.reset()
print(a.x)
# never: did not store
