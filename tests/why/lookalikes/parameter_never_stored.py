class A:
    def __init__(self, name):
        name = self.name
A("x")
# says: does not become an attribute by itself
