print(sorted(["é", "Z", "z"]))
# says: not as a dictionary does
