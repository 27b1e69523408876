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

Copier()
print(connections)  # here
