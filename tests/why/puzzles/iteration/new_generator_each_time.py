# asks: I call next each time, so why is every row the same colour?
# surprise: 20
# cause: Each call of stripes() makes a new generator that starts from the beginning.
# cause-line: 14
# mentions: generator|iterator && \bnew\b|fresh|(from|at) the (start|beginning|top)|restart|starts? (over|again)|separate|different
def stripes():
    while True:
        yield "grey"
        yield "white"

def render(rows):
    html = []
    for row in rows:
        colour = next(stripes())
        html.append(f"<tr class={colour}>{row}</tr>")
    return "".join(html)

timetable = ["08:10", "08:40", "09:10"]
page = render(timetable)
print(page)
