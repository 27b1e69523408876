from collections import Counter

def kind(value):
    if isinstance(value, dict):
        return "mapping"
    return "scalar"

print(kind(Counter("banana")))  # here
