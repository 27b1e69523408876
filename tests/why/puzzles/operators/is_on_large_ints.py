# asks: Looking up member 7 works, so why is member 7000 not found?
# surprise: 21
# cause: is tests identity, not equality, and the two equal ints 7000 are different objects; only small ints are cached.
# cause-line: 13
# mentions: identi|same object|(different|distinct|separate|two) (\w+ )?objects
MEMBERS = [
    {"number": 7, "name": "Quin"},
    {"number": 7000, "name": "Rosa"},
]

def find(number):
    for member in MEMBERS:
        if member["number"] is number:
            return member["name"]
    return None

def handle(path):
    return find(int(path.rsplit("/", 1)[1]))

print(handle("/members/7"))
print(handle("/members/7000"))
