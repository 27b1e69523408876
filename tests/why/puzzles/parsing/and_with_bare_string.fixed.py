def stock_from(receipt):
    return {line.split()[1] for line in receipt}

def ideas(pantry):
    dishes = []
    if "bread" in pantry:
        dishes.append("toast")
    if "eggs" in pantry and "milk" in pantry:
        dishes.append("pancakes")
    if "rice" in pantry:
        dishes.append("congee")
    return dishes

pantry = stock_from(["1 milk", "2 bread"])
print(ideas(pantry))  # here
