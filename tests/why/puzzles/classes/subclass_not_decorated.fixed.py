from dataclasses import dataclass

@dataclass
class Product:
    name: str

@dataclass
class Book(Product):
    isbn: str = ""

print(Book(name="Atlas", isbn="12-34"))  # here
