sorted([{"a": 1}, {"a": 2}])
# says: no `__lt__`
# never: define that
