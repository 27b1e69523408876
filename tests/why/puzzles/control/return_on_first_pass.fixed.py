def has_allergen(ingredients):
    for ingredient in ingredients:
        if ingredient in ("peanuts", "sesame"):
            return True
    return False

print(has_allergen(["noodles", "peanuts", "lime"]))  # here
