def column_type(value):
    if type(value) is int:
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
print(schema("stays", row))  # here
