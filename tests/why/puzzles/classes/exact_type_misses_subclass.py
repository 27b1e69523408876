# asks: A Counter is a dict, so why is it not treated as one?
# surprise: 13
# cause: type(x) is dict tests the exact class, and Counter is a subclass of dict; isinstance would accept it.
# cause-line: 9
# mentions: subclass|inherit|derive|isinstance|exact && Counter|\bdict\b|type\(
from collections import Counter

def kind(value):
    if type(value) is dict:
        return "mapping"
    return "scalar"

print(kind(Counter("banana")))
