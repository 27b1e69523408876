from collections import namedtuple

Size = namedtuple("Size", "width height")

class Photo:
    def __init__(self, size, **fields):
        self.size = size
        self.fields = fields

    @property
    def area(self):
        return self.size.width * self.size.height

    def __getattr__(self, name):
        if name in self.fields:
            return self.fields[name]
        raise AttributeError(f"no field called {name}")

photo = Photo(Size(40, 30), camera="compact")
print(photo.camera)
print(photo.area)  # here
