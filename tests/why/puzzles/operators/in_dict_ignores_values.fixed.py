class Accounts:
    def __init__(self):
        self.emails = {}

    def is_taken(self, email):
        return email in self.emails.values()

    def register(self, user, email):
        if self.is_taken(email):
            return "address in use"
        self.emails[user] = email
        return f"registered {user}"

accounts = Accounts()
accounts.register("xan", "x@mail.test")
print(accounts.register("yara", "x@mail.test"))  # here
