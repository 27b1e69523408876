# asks: Why are there two connections?
# surprise: 26
# cause: Both parents call the base's __init__ by name, so it runs twice.
# cause-line: 14,18
# mentions: twice && super|MRO
connections = []

class Device:
    def __init__(self):
        connections.append("open")

class Printer(Device):
    def __init__(self):
        Device.__init__(self)

class Scanner(Device):
    def __init__(self):
        Device.__init__(self)

class Copier(Printer, Scanner):
    def __init__(self):
        Printer.__init__(self)
        Scanner.__init__(self)

Copier()
print(connections)
