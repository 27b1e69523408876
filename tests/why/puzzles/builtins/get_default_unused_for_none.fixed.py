import json

FEED = """[
  {"id": 1, "nickname": "sparrow"},
  {"id": 2},
  {"id": 3, "nickname": null}
]"""

def display_name(user):
    nickname = user.get("nickname") or "guest"
    return nickname.title()  # here

def roll_call(users):
    return [f"{user['id']}: {display_name(user)}" for user in users]

print(roll_call(json.loads(FEED)))
