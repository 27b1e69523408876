MEMBERS = [
    {"number": 7, "name": "Quin"},
    {"number": 7000, "name": "Rosa"},
]

def find(number):
    for member in MEMBERS:
        if member["number"] == number:
            return member["name"]
    return None

def handle(path):
    return find(int(path.rsplit("/", 1)[1]))

print(handle("/members/7"))
print(handle("/members/7000"))  # here
