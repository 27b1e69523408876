class Register:
    def __init__(self):
        self._names = []

    def enrol(self, name):
        self._names.append(name)

    def names(self):
        return list(self._names)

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
print(register.size(), "pupils")  # here
