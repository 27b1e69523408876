# asks: I catch OutOfStock, so why is it not caught?
# surprise: 15
# cause: errors.py was imported under two names, errors and depot.errors, so there are two different OutOfStock classes.
# cause-line: 9,11,16,picking.py:1
# mentions: twice|two (\w+ )?(names|modules|copies|.?OutOfStock|classes)|different (\w+ )?(class|module|name)|separate|second (copy|time)|another (class|module|copy) && import|module|errors\.py
import os
import sys

sys.path.append(os.path.join(os.path.dirname(__file__), "depot"))

from errors import OutOfStock
from depot.picking import pick

try:
    pick("ladder")
except OutOfStock:
    print("back-ordered")
