# python: >=3.10
# A comprehension's variable is unbound before it starts and after it ends, however it ends.
def early(rows):
    cell = "outer"
    try:
        return [cell for row in rows for cell in cell]
    except NameError as exc:
        return type(exc).__name__, str(exc), cell
print(early(["ab"]), early([]))

def shadowing(x):
    return [[x + y for x in (x, x * 2)] for y in x for x in y], x, f"{[f'{x=}' for x in x]}"
print(shadowing("ab"))

def failing():
    try:
        [1 / divisor for divisor in (1, 0)]
    except ZeroDivisionError:
        pass
    return sorted(locals())
print(failing())
