# asks: sum is a built-in function, so why is an int not callable?
# surprise: 17
# cause: The variable named sum shadows the built-in function.
# cause-line: 11,13
# mentions: shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|(instead of|rather than|not) the built && built-?in
WEEKS = {
    "first": [3, 4, 2],
    "second": [5, 1, 4],
}

sum = 0
for hours in WEEKS["first"]:
    sum += hours
print("first week:", sum)

def average(values):
    return sum(values) / len(values)

longest = max(WEEKS["second"])
print("longest day:", longest)
print("second week:", average(WEEKS["second"]))
