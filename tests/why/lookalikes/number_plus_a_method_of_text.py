print(1 + "abc".count("a"))
# never: last string
