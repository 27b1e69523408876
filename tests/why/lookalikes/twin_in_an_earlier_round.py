class P:
    def __init__(s, x): s.x = x
def find(ps, q):
    out = []
    for p in ps:
        if p == q:
            out.append(p)
    return len(out)
print(find([P(1), P(2), P(3)], P(1)))
# says: defines no `__eq__`
