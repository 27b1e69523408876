import io, json
f = io.StringIO()
json.dump([1], f)
print(json.load(f))
# says: `seek(0)`
