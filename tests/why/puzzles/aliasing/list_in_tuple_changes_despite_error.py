# asks: The += raised a TypeError, so why was the player added anyway?
# surprise: 11
# cause: += first extended the list in place, and only then failed to assign the result back into the tuple.
# cause-line: 8
# mentions: in.place|extend|mutat|__iadd__|already (been )?(chang|modif|add) && tuple|assign|stor(e|ing)
team = ("reds", ["Kit"])
try:
    team[1] += ["Lou"]
except TypeError:
    print("the team is locked")
print(team)
