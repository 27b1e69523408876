def tariff(day):
    match day:
        case "sat" | "sun":
            return "weekend"
        case _:
            return "weekday"

print(tariff("sat"))  # here
