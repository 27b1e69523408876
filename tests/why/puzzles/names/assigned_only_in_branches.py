# asks: I assign factor in the function, so why is it unbound?
# surprise: 11
# cause: factor is assigned only inside branches, and neither ran because "KG" matches no condition.
# cause-line: 7,8,9,10
# mentions: branch|condition|\bif\b|elif|\btests?\b && neither|skip|false|none of|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,30}(ran|run|taken|match|true|execut|reach)
def to_grams(amount, unit):
    if unit == "kg":
        factor = 1000
    elif unit == "g":
        factor = 1
    return amount * factor

def parse(line):
    amount, unit, name = line.split()
    return name, to_grams(int(amount), unit)

RECIPE = ["200 g butter", "1 KG flour"]
weights = {}
for line in RECIPE:
    name, grams = parse(line)
    weights[name] = grams
print(weights)
