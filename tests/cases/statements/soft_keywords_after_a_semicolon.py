# python: >=3.10
# `match` is a name wherever a statement of that name cannot start.
match = [3]
x = 1; match + [1]
x = 2; match[0] += x; match.append(-x); match * 2
x = 3; match: list = match + [x]
if x: x = 4; match = match + [x]
x = 5; match, case = match, x
x = 6; match
print(match, case)
