class Shape:
    def __init__(self): self.sides = 0
class Square(Shape):
    def __init__(self):
        super().__init__()
        self.sides = 4
print(Square().sides)
# never: overwrote
