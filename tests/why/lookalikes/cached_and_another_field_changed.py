from functools import lru_cache
class Shop:
    def __init__(self): self.prices = {"a": 1}; self.visits = 0
    @lru_cache
    def price(self, k): return self.prices[k]
s = Shop()
s.price("a")
s.visits += 1
print(s.price("a"))
# never: is cached
