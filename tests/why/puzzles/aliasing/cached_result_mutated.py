# asks: Why does the second order get olives that only the first one asked for?
# surprise: 22
# cause: lru_cache hands back the same list object on every call, and the first order appended to it.
# cause-line: 10,15,17
# mentions: cache|memo && same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b|mutat|modif|append|chang
from functools import lru_cache

MENU = {"plain": "tomato cheese", "garden": "tomato pepper onion"}

@lru_cache(maxsize=None)
def toppings_of(pizza):
    return MENU[pizza].split()

def order(pizza, *extras):
    toppings = toppings_of(pizza)
    for extra in extras:
        toppings.append(extra)
    return f"{pizza}: {', '.join(toppings)}"

first = order("plain", "olives")
second = order("plain")
print(second)
