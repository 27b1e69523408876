print(sorted(["9", "10"], reverse=True))
# never: comes before
