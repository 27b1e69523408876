# asks: I break at the first free bay, so why do I get one on the top floor?
# surprise: 21
# cause: break leaves only the inner loop, so the outer loop went on and overwrote the choice.
# cause-line: 14,17,18
# mentions: break && inner|outer|nearest|enclosing
FLOORS = [
    ["car", "car", None],
    ["van", "car", "car"],
    ["car", None, None],
]

def first_free(floors):
    choice = None
    for level, bays in enumerate(floors):
        for bay, vehicle in enumerate(bays):
            if vehicle is None:
                choice = (level, bay)
                break
    return choice

print(first_free(FLOORS))
