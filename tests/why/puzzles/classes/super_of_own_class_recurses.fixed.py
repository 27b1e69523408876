class User:
    def rights(self):
        return ["read"]

class Admin(User):
    def rights(self):
        return super().rights() + ["write"]

class Owner(Admin):
    pass

print(Admin().rights())
print(Owner().rights())  # here
