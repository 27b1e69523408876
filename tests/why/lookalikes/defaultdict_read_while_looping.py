from collections import defaultdict
g = defaultdict(list, a=["b"])
for node in g:
    for n in g[node]:
        print(len(g[n]))
# says: `g[n]` (line 5) added a missing key
