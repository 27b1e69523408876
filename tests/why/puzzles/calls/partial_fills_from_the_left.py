# asks: Why is the square of 5 not 25?
# surprise: 12
# cause: partial fixed the first parameter, the base, and not the exponent.
# cause-line: 11
# mentions: partial && left|first
from functools import partial

def power(base, exponent):
    return base**exponent

square = partial(power, 2)
print(square(5))
