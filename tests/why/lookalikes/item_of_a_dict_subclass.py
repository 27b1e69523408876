import json
class Config(dict): pass
print(Config(json.loads('{"db": {}}'))["db"])
# never: plain dict
