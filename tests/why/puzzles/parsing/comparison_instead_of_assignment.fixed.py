TASKS = [
    {"name": "sweep", "state": "open"},
    {"name": "dust", "state": "open"},
]

def finish(name):
    for task in TASKS:
        if task["name"] == name:
            task["state"] = "done"
            return True
    return False

def still_open():
    return [task["name"] for task in TASKS if task["state"] == "open"]

finish("sweep")
print(still_open())  # here
