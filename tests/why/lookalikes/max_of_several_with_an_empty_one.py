print(max("", "a", key=int))
# never: of nothing
