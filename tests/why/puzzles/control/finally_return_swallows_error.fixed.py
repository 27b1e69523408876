LIMIT = 100
open_slots = []

def transmit(name, size):
    if size > LIMIT:
        raise ValueError(f"{name} is too large")

def upload(name, size):
    open_slots.append(name)
    try:
        transmit(name, size)
    finally:
        open_slots.remove(name)
    return "done"

try:
    outcome = upload("film.mov", 900)
except ValueError as error:
    outcome = f"failed: {error}"
print(outcome)  # here
