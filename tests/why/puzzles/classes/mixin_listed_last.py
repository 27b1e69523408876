# asks: I added the mixin, so why is the password not masked?
# surprise: 23
# cause: Store comes before the mixin in the MRO and its save does not call super, so the mixin's save never runs.
# cause-line: 10,18
# mentions: \bMRO\b|resolution order|(listed|comes|found|searched) (first|before|after|last)|left.to.right|order of .{0,15}bases|shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority) && Store\b
class Store:
    def __init__(self):
        self.rows = []

    def save(self, row):
        self.rows.append(row)

class RedactMixin:
    def save(self, row):
        hidden = {k: "***" if k == "password" else v for k, v in row.items()}
        super().save(hidden)

class UserStore(Store, RedactMixin):
    table = "users"

users = UserStore()
users.save({"name": "hal", "password": "tulip"})
print(users.rows)
