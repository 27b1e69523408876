print(", ".join(map(int, ["1", "2"])))
# never: never ran
