import itertools
from dataclasses import dataclass, field

numbers = itertools.count(1)

@dataclass
class Order:
    number: int = field(default_factory=lambda: next(numbers))

first, second = Order(), Order()
print(first.number, second.number)  # here
