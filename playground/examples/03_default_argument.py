# A new basket that is not empty
def add(item, basket=[]):
    basket.append(item)
    return basket


monday = add("tea")
tuesday = add("milk")
print(tuesday)
