# asks: The class has an area property, so why am I told there is no field called area?
# surprise: 22
# cause: The property raised AttributeError for the misspelt self.size.hieght, so Python fell back to __getattr__ for area.
# cause-line: 17
# mentions: __getattr__ && hieght|(property|getter).{0,80}(rais|fail|AttributeError)|(inside|within) the (property|getter)
from collections import namedtuple

Size = namedtuple("Size", "width height")

class Photo:
    def __init__(self, size, **fields):
        self.size = size
        self.fields = fields

    @property
    def area(self):
        return self.size.width * self.size.hieght

    def __getattr__(self, name):
        if name in self.fields:
            return self.fields[name]
        raise AttributeError(f"no field called {name}")

photo = Photo(Size(40, 30), camera="compact")
print(photo.camera)
print(photo.area)
