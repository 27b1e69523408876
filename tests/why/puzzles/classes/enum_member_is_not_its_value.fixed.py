import json
from enum import Enum

class Status(Enum):
    OPEN = "open"
    PAID = "paid"

EXPORT = '[{"id": 1, "status": "paid"}, {"id": 2, "status": "open"}]'

def ready_to_ship(orders):
    ready = []
    for order in orders:
        if Status(order["status"]) == Status.PAID:
            ready.append(order["id"])
    return ready

print(ready_to_ship(json.loads(EXPORT)))  # here
