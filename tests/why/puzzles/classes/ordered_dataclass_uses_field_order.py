# asks: Why does the job with priority 9 come out before priority 1?
# surprise: 14
# cause: order=True compares the fields as a tuple in the order they are declared, so name decides before priority.
# cause-line: 8,10,11
# mentions: field|tuple && \bname\b && order|first
from dataclasses import dataclass

@dataclass(order=True)
class Job:
    name: str
    priority: int

jobs = [Job(name="restart", priority=1), Job(name="archive", priority=9)]
print(min(jobs).name)
