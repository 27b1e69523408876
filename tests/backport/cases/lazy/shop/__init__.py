lazy from . import stock
lazy from .stock import LEVEL

print("shop")
