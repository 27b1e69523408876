from os import *
from math import *
open("data.txt")
# never: math.open
