# asks: I have a branch for booleans, so why is the paid column typed as INTEGER?
# surprise: 20
# cause: bool is a subclass of int, so isinstance(True, int) is true and the earlier branch wins.
# cause-line: 7,9
# mentions: bool|\bTrue\b && subclass|subtype|inherit|derive|(is|are) (also )?(an? )?(kind of |instance of )?.?int
def column_type(value):
    if isinstance(value, int):
        return "INTEGER"
    if isinstance(value, bool):
        return "BOOLEAN"
    if isinstance(value, float):
        return "REAL"
    return "TEXT"

def schema(table, sample):
    columns = [f"{name} {column_type(value)}" for name, value in sample.items()]
    return f"{table}({', '.join(columns)})"

row = {"guest": "Pim", "nights": 2, "paid": True}
print(schema("stays", row))
