TABLE = {"NOK": 8, "SEK": 9}

def lookup(currency):
    return TABLE[currency]
