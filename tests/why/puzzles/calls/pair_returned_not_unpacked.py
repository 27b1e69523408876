# asks: The password is too short, so why is it accepted?
# surprise: 12
# cause: check returns a tuple, and a non-empty tuple is true even when its first item is False.
# cause-line: 8,11,12
# mentions: tuple|pair && non-?empty|not empty|truthy|(counts?|counted|treated|treats?|taken|considered|evaluates?|is|are|tests?|always) .{0,20}true
def check(password):
    if len(password) < 8:
        return False, "too short"
    return True, "fine"

ok = check("abc")
print("accepted" if ok else "refused")
