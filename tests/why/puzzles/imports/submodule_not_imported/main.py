# asks: shapes/circle.py exists, so why does shapes have no attribute circle?
# surprise: 10
# cause: Importing a package does not import its submodules, and nothing imported shapes.circle.
# cause-line: 6,__init__.py:1
# mentions: submodule|sub-module|shapes\.circle|circle\.py && (\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,40}(import|load)|import shapes\.circle|explicit
import shapes

radius = 2
print(shapes.UNIT)
print(shapes.circle.area(radius))
