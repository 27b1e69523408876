# python: >=3.10
# A class's own mapping is never asked for a temporary, even where the class is in a function.
class Counting(dict):
    def __missing__(self, name):
        if name.startswith("__"):
            raise KeyError(name)
        self[name] = len([key for key in self if not key.startswith("__")])
        return self[name]

class Auto(type):
    @classmethod
    def __prepare__(cls, name, bases):
        return Counting()

def make():
    class Colour(metaclass=Auto):
        red, green = red, green
        either = red or blue
        for shade in (red, green):
            last = shade
    return {key: value for key, value in vars(Colour).items() if not key.startswith("__")}

print(make() or None, make())
