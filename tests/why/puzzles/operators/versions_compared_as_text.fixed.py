INSTALLED = {"editor": "2.10", "viewer": "1.4"}
REQUIRED = {"editor": "2.9", "viewer": "1.2"}

def is_too_old(have, need):
    return [int(n) for n in have.split(".")] < [int(n) for n in need.split(".")]

def upgrades():
    names = []
    for name, need in REQUIRED.items():
        have = INSTALLED.get(name)
        if have is None or is_too_old(have, need):
            names.append(name)
    return names

print("please upgrade:", upgrades())  # here
