# asks: The with block is over, so why is the door still unlocked?
# surprise: 24
# cause: The exception is raised inside the generator at its yield, and with no try/finally the code after yield never runs.
# cause-line: 13,14
# mentions: yield && finally|exception|error|rais|thrown
from contextlib import contextmanager

door = {"unlocked": False}

@contextmanager
def unlocked():
    door["unlocked"] = True
    yield
    door["unlocked"] = False

def fetch(shelf, item):
    with unlocked():
        return shelf[item]

try:
    fetch({"ink": 3}, "chalk")
except KeyError:
    print("not on the shelf")
print("unlocked:", door["unlocked"])
