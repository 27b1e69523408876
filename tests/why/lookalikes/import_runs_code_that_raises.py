# main.py
from tool import add
print(add(1, 2))
# tool.py
import sys
def add(a, b):
    return a + b
print(add(int(sys.argv[1]), 2))
# says: ran during the import
