def Dog(object):
    def __init__(self):
        self.n = 1
d = Dog("x")
print(d.n)
# says: begins with `def` and not `class`
