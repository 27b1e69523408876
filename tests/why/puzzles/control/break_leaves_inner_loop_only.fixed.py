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
                return (level, bay)
    return choice

print(first_free(FLOORS))  # here
