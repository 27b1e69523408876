# asks: I filtered with a limit of 10, so why is the 25 item among the cheap ones?
# surprise: 20
# cause: A generator expression is lazy, so its condition ran only when consumed, after limit had become 50.
# cause-line: 10,11
# mentions: generator && late.bind|(when|at the time|until) .{0,40}(called|runs?|ran|iterated|consumed)|call time|(last|final|latest|current|new) value|after .{0,40}(changed|ended|finished|rebound|reassigned)|by (then|the time)|(same|one|single) variable|lazy|lazily|later
STOCK = {"mug": 6, "lamp": 25, "desk": 120}

def shelves(stock):
    limit = 10
    cheap = (name for name in stock if stock[name] < limit)
    limit = 50
    dear = [name for name in stock if stock[name] >= limit]
    return {"cheap": cheap, "dear": dear}

def sign(label, names):
    return f"{label}: {', '.join(names)}"

layout = shelves(STOCK)
print(sign("dear", layout["dear"]))
print(sign("cheap", layout["cheap"]))
