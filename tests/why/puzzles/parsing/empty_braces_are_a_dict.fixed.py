seen = set()
for plate in ["AB1", "CD2", "AB1"]:
    seen.add(plate)  # here
print(len(seen))
