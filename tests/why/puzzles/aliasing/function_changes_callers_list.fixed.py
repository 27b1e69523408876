def trimmed_mean(values):
    values = list(values)
    values.remove(max(values))
    values.remove(min(values))
    return sum(values) / len(values)

def describe(mean):
    if mean > 25:
        return "hot"
    if mean > 15:
        return "mild"
    return "cold"

readings = [18, 21, 35, 19, 2]
weather = describe(trimmed_mean(readings))
print(weather)
print(len(readings), "readings archived")  # here
