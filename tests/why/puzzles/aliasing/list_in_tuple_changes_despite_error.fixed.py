team = ("reds", ["Kit"])
try:
    team[1] = team[1] + ["Lou"]
except TypeError:
    print("the team is locked")
print(team)  # here
