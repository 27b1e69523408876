# asks: I gave get() a default, so why did I still get None?
# surprise: 16
# cause: The key is present with the value None, and get uses its default only when the key is missing.
# cause-line: 15
# mentions: default|\bget\b && (key|nickname).{0,40}(present|exists|is there|is in|holds|stored)|only .{0,40}(missing|absent)|has the key|stored .{0,10}None
import json

FEED = """[
  {"id": 1, "nickname": "sparrow"},
  {"id": 2},
  {"id": 3, "nickname": null}
]"""

def display_name(user):
    nickname = user.get("nickname", "guest")
    return nickname.title()

def roll_call(users):
    return [f"{user['id']}: {display_name(user)}" for user in users]

print(roll_call(json.loads(FEED)))
