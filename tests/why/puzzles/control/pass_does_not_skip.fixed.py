kept = []
for line in ["; tools", "saw", "drill"]:
    if line.startswith(";"):
        continue
    kept.append(line)
print(kept)  # here
