# asks: The price is 19.99, so why is the card charged 1998 cents?
# surprise: 21
# cause: 19.99 * 100 is a float just under 1999, and int() truncates instead of rounding.
# cause-line: 9
# mentions: truncat|toward(s)? zero|(cuts?|drops?|chops?|discard\w*) .{0,25}(fraction|decimal)|rounds? down|1998\.99
CATALOGUE = {"lamp": 19.99, "bulb": 2.5}

def to_cents(price):
    return int(price * 100)

def payment(product, currency="EUR"):
    if product not in CATALOGUE:
        raise LookupError(product)
    return {
        "item": product,
        "cents": to_cents(CATALOGUE[product]),
        "currency": currency,
    }

request = payment("lamp")
print(request["cents"])
