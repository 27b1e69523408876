# asks: "sat" is listed in the case, so why does it not match?
# surprise: 13
# cause: A comma in a case makes a sequence pattern of two items, not a choice; alternatives are written with |.
# cause-line: 8
# mentions: sequence|tuple|two.(item|element)|pair && pattern|case|\|
def tariff(day):
    match day:
        case "sat", "sun":
            return "weekend"
        case _:
            return "weekday"

print(tariff("sat"))
