from decimal import Decimal
def fee(rate=Decimal("0.2")): return rate
print(fee())
# never: evaluated once
