import json

album = json.loads('{"title": "Low Tide", "tracks": 9}')
print(album["title"])  # here
