"""Nothing here is newer than 3.8, but what it imports is."""

from dataclasses import dataclass

from store import Number, Record


@dataclass
class Named(Record):
    name: str


def is_number(value):
    return isinstance(value, Number)
