from dataclasses import dataclass

@dataclass(order=True)
class Job:
    priority: int
    name: str

jobs = [Job(name="restart", priority=1), Job(name="archive", priority=9)]
print(min(jobs).name)  # here
