def position(items, wanted):
    for number, item in enumerate(items):
        if item == wanted:
            return number
    return None

place = position(["basil", "mint"], "basil")
print(f"shelf {place}" if place is not None else "not found")  # here
