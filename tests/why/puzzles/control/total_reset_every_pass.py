# asks: I add up every leg, so why is the distance only the last one?
# surprise: 21
# cause: The total is set back to 0 inside the loop on every pass, so only the last leg is left.
# cause-line: 14
# mentions: reset|set back|(every|each) (pass|iteration|time|leg)|overw|re-?initiali|start\w* (over|again) && \b0\b|zero|inside the loop
LEGS = [
    {"to": "ford", "km": 12, "by": "foot"},
    {"to": "ridge", "km": 30, "by": "bus"},
    {"to": "hut", "km": 7, "by": "foot"},
]

def walked(legs):
    for leg in legs:
        distance = 0
        if leg["by"] == "foot":
            distance += leg["km"]
    return distance

route = " > ".join(leg["to"] for leg in LEGS)
print(route)
print(walked(LEGS), "km on foot")
