# python: >=3.13
# A private attribute is not mangled among the bases of a generic class, even inside another class.
class Bases:
    _Outer__base = str
    _Inner__base = float


setattr(Bases, "__base", int)


class Outer:
    class Inner[T](Bases.__base):
        pass

    class Plain(Bases.__base):
        pass


print(Outer.Inner.__bases__[0], Outer.Plain.__bases__[0])
