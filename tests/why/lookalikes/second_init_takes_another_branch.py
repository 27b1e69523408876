class T:
    def __init__(self, n=None):
        if n is None: self.a = 1
        else: self.b = n
t = T(); t.__init__(3)
print(t.b)
# never: repeated
