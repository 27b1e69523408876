# asks: That address is in the dict, so why is it accepted as new?
# surprise: 21
# cause: in on a dict looks only at the keys, and the address is a value.
# cause-line: 11,16
# mentions: \bkeys?\b && value|only
class Accounts:
    def __init__(self):
        self.emails = {}

    def is_taken(self, email):
        return email in self.emails

    def register(self, user, email):
        if self.is_taken(email):
            return "address in use"
        self.emails[user] = email
        return f"registered {user}"

accounts = Accounts()
accounts.register("xan", "x@mail.test")
print(accounts.register("yara", "x@mail.test"))
