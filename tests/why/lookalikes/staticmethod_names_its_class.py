class Shape:
    sides = 0
    @staticmethod
    def describe(other): return Shape.sides
class Sq(Shape): sides = 4
print(Shape.describe(Sq()))
# never: runs for the subclass
