class Group:
    def __init__(self): self.size = 0
groups = {}
print(groups.setdefault("a", Group()).size)
# never: always evaluated
