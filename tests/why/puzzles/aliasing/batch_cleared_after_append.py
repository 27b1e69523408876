# asks: I appended every full crate, so why are they all empty?
# surprise: 20
# cause: append stores a reference to the same list, which clear then empties in place.
# cause-line: 14,15
# mentions: same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b && clear|empt
CRATE_LIMIT = 10

def pack(weights):
    crates = []
    crate = []
    for weight in weights:
        crate.append(weight)
        if sum(crate) >= CRATE_LIMIT:
            crates.append(crate)
            crate.clear()
    return crates

delivery = [4, 7, 2, 3, 6]
packed = pack(delivery)
print(packed)
