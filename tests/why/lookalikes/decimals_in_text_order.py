print(sorted(["1.5", "1.25"]))
# never: character by character
