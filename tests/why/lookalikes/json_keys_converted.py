import json
text = json.dumps({1: "one"})
print({int(key): value for key, value in json.loads(text).items()}[1])
# never: JSON
