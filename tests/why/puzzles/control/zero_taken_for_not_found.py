# asks: Basil is in the list, so why is it not found?
# surprise: 13
# cause: Its position is 0, which counts as false, so the test treats it like None.
# cause-line: 13
# mentions: \b0\b|zero && fals[ey]y|falsy|(counts?|counted|treated|treats?|taken|considered|evaluates?|is|are|tests?) .{0,20}false
def position(items, wanted):
    for number, item in enumerate(items):
        if item == wanted:
            return number
    return None

place = position(["basil", "mint"], "basil")
print(f"shelf {place}" if place else "not found")
