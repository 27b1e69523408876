class Store:
    def __init__(self):
        self.rows = []

    def save(self, row):
        self.rows.append(row)

class RedactMixin:
    def save(self, row):
        hidden = {k: "***" if k == "password" else v for k, v in row.items()}
        super().save(hidden)

class UserStore(RedactMixin, Store):
    table = "users"

users = UserStore()
users.save({"name": "hal", "password": "tulip"})
print(users.rows)  # here
