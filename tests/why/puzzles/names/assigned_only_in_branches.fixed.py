def to_grams(amount, unit):
    unit = unit.lower()
    if unit == "kg":
        factor = 1000
    elif unit == "g":
        factor = 1
    return amount * factor  # here

def parse(line):
    amount, unit, name = line.split()
    return name, to_grams(int(amount), unit)

RECIPE = ["200 g butter", "1 KG flour"]
weights = {}
for line in RECIPE:
    name, grams = parse(line)
    weights[name] = grams
print(weights)
