class Pixel:
    __slots__ = ("x", "y", "colour")

    def __init__(self, x, y):
        self.x, self.y = x, y

dot = Pixel(3, 4)
dot.colour = "red"  # here
