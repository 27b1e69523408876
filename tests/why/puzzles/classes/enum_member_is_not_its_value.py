# asks: The status is "paid" and so is Status.PAID, so why is nothing ready to ship?
# surprise: 22
# cause: A plain Enum member is not equal to its value, so the string "paid" never equals Status.PAID.
# cause-line: 9,18
# mentions: enum|member && value|\bstrs?\b|string|\btext\b
import json
from enum import Enum

class Status(Enum):
    OPEN = "open"
    PAID = "paid"

EXPORT = '[{"id": 1, "status": "paid"}, {"id": 2, "status": "open"}]'

def ready_to_ship(orders):
    ready = []
    for order in orders:
        if order["status"] == Status.PAID:
            ready.append(order["id"])
    return ready

print(ready_to_ship(json.loads(EXPORT)))
