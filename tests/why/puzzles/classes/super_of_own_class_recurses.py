# asks: Why does super() recurse for ever only in the grandchild?
# surprise: 18
# cause: type(self) is the grandchild class, so super(type(self), self) finds Admin's own method again instead of User's.
# cause-line: 12
# mentions: super && type\(self\)|Owner|runtime (class|type)|(instance|object)'s (own )?class && again|itself|same|\bback\b|Admin
class User:
    def rights(self):
        return ["read"]

class Admin(User):
    def rights(self):
        return super(type(self), self).rights() + ["write"]

class Owner(Admin):
    pass

print(Admin().rights())
print(Owner().rights())
