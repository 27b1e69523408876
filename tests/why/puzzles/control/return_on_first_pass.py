# asks: The recipe has peanuts in it, so why is it reported as having no allergen?
# surprise: 13
# cause: The else returns during the first pass of the loop, so the later ingredients are never checked.
# cause-line: 10,11
# mentions: return && first (pass|iteration|item|ingredient|element|time|round)|\b(one|1) (pass|iteration|item|of)|early|(later|remaining|other|rest).{0,40}(never|not)
def has_allergen(ingredients):
    for ingredient in ingredients:
        if ingredient in ("peanuts", "sesame"):
            return True
        else:
            return False

print(has_allergen(["noodles", "peanuts", "lime"]))
