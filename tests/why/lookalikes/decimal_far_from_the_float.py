from decimal import Decimal
print(Decimal("2") == 0.5)
# never: nearest binary fraction
