# asks: I only added a heading to my printout, so why has the class gained a pupil?
# surprise: 28
# cause: names() returns the register's own list, not a copy, so inserting the heading changed that same list.
# cause-line: 14,20,21
# mentions: same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b|(own|internal) list
class Register:
    def __init__(self):
        self._names = []

    def enrol(self, name):
        self._names.append(name)

    def names(self):
        return self._names

    def size(self):
        return len(self._names)

def printout(register):
    lines = register.names()
    lines.insert(0, "CLASS 4B")
    return "\n".join(lines)

register = Register()
register.enrol("Noor")
register.enrol("Teo")
sheet = printout(register)
print(register.size(), "pupils")
