# asks: Why does calling my class give None?
# surprise: 16
# cause: __new__ creates the object but has no return statement, so the call gives None and __init__ is skipped.
# cause-line: 9,11
# mentions: __new__ && (not|never|n't) return|no .?return|without (a |any )?.?return|missing .?return|(falls?|fell|ran|runs?) off|reach\w* (the|its) end|returns? nothing|None
class Token:
    made = 0

    def __new__(cls, text):
        cls.made += 1
        super().__new__(cls)

    def __repr__(self):
        return "Token()"

print(Token("if"))
