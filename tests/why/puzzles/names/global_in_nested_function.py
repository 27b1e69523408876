# asks: The inner function declares best global and sets it, so why is the result still 0?
# surprise: 21
# cause: global makes the inner function assign the module's best, not the enclosing function's; it needs nonlocal.
# cause-line: 10,13,14
# mentions: global|module && nonlocal|enclosing|outer|deepest
TREE = {"a": {"b": {"c": {}}}, "d": {}}
best = 0

def deepest(tree):
    best = 0

    def visit(node, depth):
        global best
        best = max(best, depth)
        for child in node.values():
            visit(child, depth + 1)

    visit(tree, 0)
    return best

print(deepest(TREE))
