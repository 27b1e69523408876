# asks: The function shows the right postage, so why can't I add it on?
# surprise: 19
# cause: postage prints its value but has no return statement, so the call gives None.
# cause-line: 8,13
# mentions: postage && (not|never|n't) return|no .?return|without (a |any )?.?return|missing .?return|(falls?|fell|ran|runs?) off|reach\w* (the|its) end|returns? nothing
BANDS = [(100, 1), (500, 3), (2000, 6)]

def postage(grams):
    cost = 12
    for limit, price in reversed(BANDS):
        if grams <= limit:
            cost = price
    print(cost)

def checkout(goods):
    value = sum(price for price, _ in goods)
    weight = sum(grams for _, grams in goods)
    shipping = postage(weight)
    return value + shipping

print(checkout([(8, 120), (5, 200)]))
