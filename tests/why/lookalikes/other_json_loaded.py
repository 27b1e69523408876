import json
log = json.dumps({1: "one"})
print(json.loads('{"a": 2}'))
# never: gave back
