STOCK = {"mug": 6, "lamp": 25, "desk": 120}

def shelves(stock):
    limit = 10
    cheap = [name for name in stock if stock[name] < limit]
    limit = 50
    dear = [name for name in stock if stock[name] >= limit]
    return {"cheap": cheap, "dear": dear}

def sign(label, names):
    return f"{label}: {', '.join(names)}"

layout = shelves(STOCK)
print(sign("dear", layout["dear"]))
print(sign("cheap", layout["cheap"]))  # here
