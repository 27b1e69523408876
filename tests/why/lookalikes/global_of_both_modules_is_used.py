# main.py
import helper
LIMIT = 5
def unused():
    return LIMIT
print(helper.cap(9))
# helper.py
LIMIT = 3
def cap(n):
    return min(n, LIMIT)
# never: own globals
