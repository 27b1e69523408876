# python: >=3.15
rows, tables = [[1, 2], [3]], [{"a": 1}, {"b": 2}]
print([*row for row in rows], {*row for row in rows}, {**table for table in tables})
print(sum(*row for row in rows), [n for n in rows[0]])


class Holder:
    flat = [*row for row in rows if row]  # in a class


def rebinds(holder):
    return [(holder := 1) for holder.item in "a"]


print(Holder.flat, rebinds(Holder))


class Private:
    def last(self):
        return [(__seen := n) for n in rows[0]], __seen


print(Private().last())
