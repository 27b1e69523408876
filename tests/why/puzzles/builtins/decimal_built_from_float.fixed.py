from decimal import Decimal

instalment = Decimal("1.10")
owed = Decimal("3.30")
print(instalment * 3 == owed)  # here
