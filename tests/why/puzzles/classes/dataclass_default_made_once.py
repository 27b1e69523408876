# asks: Why do both orders have the same number?
# surprise: 16
# cause: A default in the class body is evaluated once, when the class is defined.
# cause-line: 13
# mentions: once && class
import itertools
from dataclasses import dataclass, field

numbers = itertools.count(1)

@dataclass
class Order:
    number: int = next(numbers)

first, second = Order(), Order()
print(first.number, second.number)
