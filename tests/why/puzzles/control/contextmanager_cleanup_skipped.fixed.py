from contextlib import contextmanager

door = {"unlocked": False}

@contextmanager
def unlocked():
    door["unlocked"] = True
    try:
        yield
    finally:
        door["unlocked"] = False

def fetch(shelf, item):
    with unlocked():
        return shelf[item]

try:
    fetch({"ink": 3}, "chalk")
except KeyError:
    print("not on the shelf")
print("unlocked:", door["unlocked"])  # here
