def dedupe(names):
    return list(set(names))
def first(names):
    return dedupe(names)[0]
print(first([30, 10, 20, 10]))
# says: unordered
