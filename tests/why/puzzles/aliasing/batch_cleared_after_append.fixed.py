CRATE_LIMIT = 10

def pack(weights):
    crates = []
    crate = []
    for weight in weights:
        crate.append(weight)
        if sum(crate) >= CRATE_LIMIT:
            crates.append(crate)
            crate = []
    return crates

delivery = [4, 7, 2, 3, 6]
packed = pack(delivery)
print(packed)  # here
