from dataclasses import dataclass, field
@dataclass
class Row:
    tags: list = field(default_factory=list)
    name: str
# says: follows `tags
# never: inherited
