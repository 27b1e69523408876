# asks: Why can't I add an attribute to this object as I can to any other?
# surprise: 13
# cause: The class declares __slots__, so its instances have no __dict__ and accept only the listed names.
# cause-line: 7
# mentions: slots
class Pixel:
    __slots__ = ("x", "y")

    def __init__(self, x, y):
        self.x, self.y = x, y

dot = Pixel(3, 4)
dot.colour = "red"
