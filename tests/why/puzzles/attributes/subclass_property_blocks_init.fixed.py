class Rectangle:
    def __init__(self, width, height):
        self.width = width
        self.height = height  # here

    def area(self):
        return self.width * self.height

class Square(Rectangle):
    def __init__(self, side):
        super().__init__(side, side)

    @property
    def height(self):
        return self.width

    @height.setter
    def height(self, value):
        self.width = value

shapes = [Rectangle(2, 3), Square(4)]
print([shape.area() for shape in shapes])
