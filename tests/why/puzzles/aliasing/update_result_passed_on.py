# asks: I merged two dicts, so why is the request body null?
# surprise: 10
# cause: dict.update changes the dict in place and returns None, and that None was serialised.
# cause-line: 9
# mentions: \bupdate\b.{0,100}(in.place|None|nothing)|None.{0,80}\bupdate\b
import json

base = {"page": 1}
body = base.update({"size": 20})
print(json.dumps(body))
