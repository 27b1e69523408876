class Badge:
    def __init__(self, number): self.number, self.uses = number, 0
    def __hash__(self): return self.number
    def __eq__(self, other): return self.number == other.number
badge = Badge(1)
inside = {badge}
badge.uses += 1
print(Badge(2) in inside)
# never: its hash
