class Speaker:
    def __init__(self, level):
        self.level = min(level, 10)

    @property
    def level(self):
        return self._level

    @level.setter
    def level(self, wanted):
        self._level = min(wanted, 10)

print(Speaker(50).level)  # here
