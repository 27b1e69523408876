import unittest
def f(): raise ValueError("x")
unittest.TestCase().assertRaises(ValueError, f)
print("ok")
# never: A thread
