# python: >=3.10
# Postponed annotations are text, as the compiler formats it.
from __future__ import annotations

import dataclasses


@dataclasses.dataclass
class Node:
    value: dict[ str,"int" ]
    __next: Node | None = None

    def method(self, other: Node) -> __Missing:
        pass


if Node:
    print(Node({}), Node.__annotations__, Node.method.__annotations__, None)
