BANDS = [(100, 1), (500, 3), (2000, 6)]

def postage(grams):
    cost = 12
    for limit, price in reversed(BANDS):
        if grams <= limit:
            cost = price
    return cost

def checkout(goods):
    value = sum(price for price, _ in goods)
    weight = sum(grams for _, grams in goods)
    shipping = postage(weight)
    return value + shipping  # here

print(checkout([(8, 120), (5, 200)]))
