class A:
    def __setattr__(self, k, v):
        print("set", k)
a = A()
a.x = 1
a.x
# says: did not store
