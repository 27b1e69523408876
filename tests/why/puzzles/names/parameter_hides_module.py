# asks: I imported json, so why does it have no attribute dumps?
# surprise: 16
# cause: The parameter named json shadows the imported module inside the function.
# cause-line: 13
# mentions: parameter|argument|\blocal\b && shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|(not|rather than|instead of) the (\w+ )?module
import json

BIRDS = [{"name": "heron", "count": 2}, {"name": "coot", "count": 11}]

def as_table(rows):
    return "\n".join(f"{row['name']:8}{row['count']}" for row in rows)

def report(rows, json=False):
    rows = sorted(rows, key=lambda row: row["count"])
    if json:
        return json.dumps(rows)
    return as_table(rows)

print(report(BIRDS))
print(report(BIRDS, True))
