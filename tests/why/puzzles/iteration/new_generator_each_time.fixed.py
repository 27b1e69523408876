def stripes():
    while True:
        yield "grey"
        yield "white"

def render(rows):
    html = []
    colours = stripes()
    for row in rows:
        colour = next(colours)
        html.append(f"<tr class={colour}>{row}</tr>")
    return "".join(html)

timetable = ["08:10", "08:40", "09:10"]
page = render(timetable)
print(page)  # here
