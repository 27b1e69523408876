import urllib.parse
for k, v in map(urllib.parse.urlencode, [[(1, 2, 3)]]):
    pass
# never: `k, v` unpacks
