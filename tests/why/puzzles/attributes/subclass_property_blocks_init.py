# asks: The parent sets self.height like any attribute, so why does that fail for a square?
# surprise: 9
# cause: Square defines height as a property with no setter, and it intercepts the assignment in the parent's __init__.
# cause-line: 18,19
# mentions: property|descriptor && read.only|only a getter|intercept|parent|Rectangle|base class|(without|lacks|defines no|with no|missing) (a )?.?(setter|@height)|takes (precedence|priority)|goes (to|through)|data descriptor|fset
class Rectangle:
    def __init__(self, width, height):
        self.width = width
        self.height = height

    def area(self):
        return self.width * self.height

class Square(Rectangle):
    def __init__(self, side):
        super().__init__(side, side)

    @property
    def height(self):
        return self.width

shapes = [Rectangle(2, 3), Square(4)]
print([shape.area() for shape in shapes])
