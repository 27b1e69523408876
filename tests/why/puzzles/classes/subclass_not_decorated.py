# asks: I declared the isbn field, so why is it an unexpected argument?
# surprise: 15
# cause: The subclass lacks its own @dataclass decorator, so it inherits the parent's __init__, which knows nothing of isbn.
# cause-line: 12,13
# mentions: dataclass|decorat && inherit|parent|Product|base class|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,30}(decorat|@?dataclass)|lacks
from dataclasses import dataclass

@dataclass
class Product:
    name: str

class Book(Product):
    isbn: str = ""

print(Book(name="Atlas", isbn="12-34"))
