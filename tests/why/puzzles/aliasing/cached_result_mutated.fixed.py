from functools import lru_cache

MENU = {"plain": "tomato cheese", "garden": "tomato pepper onion"}

@lru_cache(maxsize=None)
def toppings_of(pizza):
    return MENU[pizza].split()

def order(pizza, *extras):
    toppings = list(toppings_of(pizza))
    for extra in extras:
        toppings.append(extra)
    return f"{pizza}: {', '.join(toppings)}"

first = order("plain", "olives")
second = order("plain")
print(second)  # here
