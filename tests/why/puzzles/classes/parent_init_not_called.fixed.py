class Sensor:
    def __init__(self, name):
        self.name = name
        self.log = []

    def record(self, value):
        self.log.append(self.convert(value))  # here

    def convert(self, value):
        return value

class Thermometer(Sensor):
    def __init__(self, name, offset):
        super().__init__(name)
        self.offset = offset

    def convert(self, value):
        return value + self.offset

porch = Thermometer("porch", -1)
porch.record(18)
print(porch.log)
