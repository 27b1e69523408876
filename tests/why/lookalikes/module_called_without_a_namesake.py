import json
json("a")
# says: If it has
