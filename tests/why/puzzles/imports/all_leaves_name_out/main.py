# asks: to_kelvin is defined in units, so why did the star import not bring it in?
# surprise: 9
# cause: A star import takes only the names listed in the module's __all__, and to_kelvin is not there.
# cause-line: 6,units.py:1
# mentions: __all__
from units import *

print(to_fahrenheit(20))
print(to_kelvin(20))
