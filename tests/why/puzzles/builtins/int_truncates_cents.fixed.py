CATALOGUE = {"lamp": 19.99, "bulb": 2.5}

def to_cents(price):
    return round(price * 100)

def payment(product, currency="EUR"):
    if product not in CATALOGUE:
        raise LookupError(product)
    return {
        "item": product,
        "cents": to_cents(CATALOGUE[product]),
        "currency": currency,
    }

request = payment("lamp")
print(request["cents"])  # here
