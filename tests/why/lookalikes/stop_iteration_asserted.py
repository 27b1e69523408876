def first(r):
    return next(iter(r))
import unittest
t = unittest.TestCase()
t.assertRaises(StopIteration, first, [])
print("ok")
# never: stopped early
