class U:
    def __init__(self):
        self.name = "a"
    def load(self):
        self.names = ["x"]
u = U()
u.load()
e = getattr(u, "names")
print(u.name)
# never: never read
