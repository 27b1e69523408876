LEGS = [
    {"to": "ford", "km": 12, "by": "foot"},
    {"to": "ridge", "km": 30, "by": "bus"},
    {"to": "hut", "km": 7, "by": "foot"},
]

def walked(legs):
    distance = 0
    for leg in legs:
        if leg["by"] == "foot":
            distance += leg["km"]
    return distance

route = " > ".join(leg["to"] for leg in LEGS)
print(route)
print(walked(LEGS), "km on foot")  # here
