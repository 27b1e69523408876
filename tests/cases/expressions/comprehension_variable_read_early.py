# python: >=3.10
# A comprehension's variable is unbound each time it starts, whatever the function calls that name.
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
