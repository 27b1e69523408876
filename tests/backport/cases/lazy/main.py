# python: >=3.15
import typing

import shop
lazy import shop.first as first, shop.second as second  # two at once
lazy from shop.third import Item, price as cost
lazy import nowhere


def total(item: Item) -> int:
    return cost(item)


print("started", "stock" in dir(shop))
print(shop.stock.LEVEL, first.NAME)
print(f"{second.NAME=}", second.NAME)
match Item():
    case Item():
        print(total(None), typing.get_type_hints(total)["item"])
try:
    nowhere.value
except ImportError as error:
    print(error)
from shop import LEVEL
print(LEVEL, (lambda second: second)(1))
