# asks: I mark the task as done, so why is it still open?
# surprise: 22
# cause: The line uses == instead of =, so it only compares and throws the result away.
# cause-line: 14
# mentions: ==|compar && assign|discard|thrown away|thr[eo]ws? .{0,20}away|unused|(not|never|n't) (used|assigned|stored|kept|saved)|ignor|dropp|drops|\blost\b|(nothing|nobody) (kept|keeps|stor|use[ds]|sav)|no effect|instead of .?=
TASKS = [
    {"name": "sweep", "state": "open"},
    {"name": "dust", "state": "open"},
]

def finish(name):
    for task in TASKS:
        if task["name"] == name:
            task["state"] == "done"
            return True
    return False

def still_open():
    return [task["name"] for task in TASKS if task["state"] == "open"]

finish("sweep")
print(still_open())
