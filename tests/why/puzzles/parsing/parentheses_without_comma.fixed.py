RESERVED = ("admin",)
TAKEN = {"zed", "yan"}

def problem_with(name):
    if len(name) < 3:
        return "too short"
    if name in TAKEN:
        return "already taken"
    if name in RESERVED:
        return "reserved"
    return None

wanted = "min"
problem = problem_with(wanted)
print(wanted, "is", problem or "free")  # here
