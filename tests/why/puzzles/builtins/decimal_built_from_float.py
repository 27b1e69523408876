# asks: I used Decimal to be exact, so why are three payments of 1.10 not 3.30?
# surprise: 10
# cause: Decimal(1.10) is built from a float, so it keeps the float's inexact binary value; it should be made from a string.
# cause-line: 8
# mentions: float && exact|binary|approximat|1\.1000000|rounding|precis
from decimal import Decimal

instalment = Decimal(1.10)
owed = Decimal("3.30")
print(instalment * 3 == owed)
