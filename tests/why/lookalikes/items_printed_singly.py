class Card:
    def __str__(self): return "queen"
print(*[Card(), Card()])
# never: __repr__
