import json

BIRDS = [{"name": "heron", "count": 2}, {"name": "coot", "count": 11}]

def as_table(rows):
    return "\n".join(f"{row['name']:8}{row['count']}" for row in rows)

def report(rows, as_json=False):
    rows = sorted(rows, key=lambda row: row["count"])
    if as_json:
        return json.dumps(rows)  # here
    return as_table(rows)

print(report(BIRDS))
print(report(BIRDS, True))
