from enum import Enum
class Status(Enum):
    OPEN = "open"
    DONE = "done"
def count_open(ts):
    n = 0
    for t in ts:
        if t["status"] == Status.OPEN:
            n += 1
    return n
print(count_open([{"status": "open"}, {"status": "done"}]))
# says: equals no plain value
