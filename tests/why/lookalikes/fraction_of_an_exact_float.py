from fractions import Fraction
print(Fraction(1 / 4096))
# never: inexact
