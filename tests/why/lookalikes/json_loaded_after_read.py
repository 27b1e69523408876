import io, json
f = io.StringIO('{"a": 1}')
print(f.read())
data = json.load(f)
# says: had already used it up
