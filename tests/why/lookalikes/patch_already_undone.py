# a.py
def f(): return 1
# main.py
from unittest.mock import patch
from a import f
with patch("a.f"):
    pass
print(f())
# never: would see the change
