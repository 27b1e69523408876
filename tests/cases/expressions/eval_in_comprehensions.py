# python: >=3.10
# `eval` sees a comprehension's variable, though an earlier comprehension had one of that name.
def evaluate(items):
    shared = 0
    first = [eval("item") for item in items]
    second = [(eval("item"), shared) for item in items for shared in items]
    return first, second, shared


print(evaluate([1, 2]))
