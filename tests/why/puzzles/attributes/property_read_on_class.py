# asks: retries is a number, so why can't I compare with it?
# surprise: 13
# cause: Reading a property on the class instead of an instance gives the property object itself and does not run the getter.
# cause-line: 11,13
# mentions: property && (on|from|through|via) the class|class itself|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b) (on |through |from )?(an|any) instance|no instance|is (a|the) class
class Policy:
    @property
    def retries(self):
        return 3

policy = Policy
attempts = 1
print(attempts < policy.retries)
