print({1, 2} == [1, 2])
# never: different types are never equal
