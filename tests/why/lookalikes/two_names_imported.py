# shapes.py
A, B = 1, 2
# main.py
from shapes import A
from shapes import B
print(B)
# never: sys.modules
