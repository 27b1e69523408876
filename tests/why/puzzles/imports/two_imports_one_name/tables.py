def parse(text):
    return text.split(",")

def render(rows):
    return "\n".join(",".join(row) for row in rows)
