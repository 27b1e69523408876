class U:
    def __init__(self): self._age = 0
    def age(self): return self._age
us = [U(), U()]
print(sorted(us, key=lambda u: u.age))
# says: `u.age` (line 5) has no parentheses
