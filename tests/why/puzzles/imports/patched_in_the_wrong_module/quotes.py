from rates import lookup

def convert(amount, currency):
    return amount * lookup(currency)
