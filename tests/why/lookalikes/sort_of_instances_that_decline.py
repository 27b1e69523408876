class V:
    def __init__(self, u): self.u = u
    def __lt__(self, o):
        if self.u != o.u: return NotImplemented
        return True
print(sorted([V("m"), V("kg")]))
# never: defines no
