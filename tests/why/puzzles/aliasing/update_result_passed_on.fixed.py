import json

base = {"page": 1}
body = base | {"size": 20}
print(json.dumps(body))  # here
