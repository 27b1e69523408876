WEEKS = {
    "first": [3, 4, 2],
    "second": [5, 1, 4],
}

running = 0
for hours in WEEKS["first"]:
    running += hours
print("first week:", running)

def average(values):
    return sum(values) / len(values)  # here

longest = max(WEEKS["second"])
print("longest day:", longest)
print("second week:", average(WEEKS["second"]))
