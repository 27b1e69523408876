TREE = {"a": {"b": {"c": {}}}, "d": {}}
best = 0

def deepest(tree):
    best = 0

    def visit(node, depth):
        nonlocal best
        best = max(best, depth)
        for child in node.values():
            visit(child, depth + 1)

    visit(tree, 0)
    return best

print(deepest(TREE))  # here
