groups = {}
for w in ["ant", "bee"]:
    groups[w[0]] = groups.get(w[0], [])
    groups[w[0]].append(w)
print(groups)
# never: thrown away
