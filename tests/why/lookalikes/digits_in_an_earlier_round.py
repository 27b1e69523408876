import re
def ids(lines):
    out = []
    for l in lines:
        m = re.search(r"\d+", l)
        if m.group() == 12:
            out.append(l)
    return out
print(ids(["a 12", "b 3"]))
# says: '12' is a str
