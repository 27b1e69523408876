from functools import cached_property
class Cart:
    @cached_property
    def total(self): return 3
cart = Cart()
cart.total
print(cart.total)
# never: cached
