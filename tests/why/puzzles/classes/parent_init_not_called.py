# asks: The parent class sets up the log, so why does the subclass not have one?
# surprise: 12
# cause: The subclass's __init__ overrides the parent's and never calls super().__init__, so log was never set.
# cause-line: 18,19,20
# mentions: __init__|initiali[sz]er|constructor && super|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,30}(call|run|ran)|overrid|replac
class Sensor:
    def __init__(self, name):
        self.name = name
        self.log = []

    def record(self, value):
        self.log.append(self.convert(value))

    def convert(self, value):
        return value

class Thermometer(Sensor):
    def __init__(self, name, offset):
        self.name = name
        self.offset = offset

    def convert(self, value):
        return value + self.offset

porch = Thermometer("porch", -1)
porch.record(18)
print(porch.log)
