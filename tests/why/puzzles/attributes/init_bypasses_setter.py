# asks: The setter caps the level at 10, so why is it 50?
# surprise: 18
# cause: __init__ assigns the underlying attribute, so the property's setter never runs.
# cause-line: 8
# mentions: setter && bypass|direct
class Speaker:
    def __init__(self, level):
        self._level = level

    @property
    def level(self):
        return self._level

    @level.setter
    def level(self, wanted):
        self._level = min(wanted, 10)

print(Speaker(50).level)
