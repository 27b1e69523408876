# asks: The title is right there in the data, so why is there no attribute title?
# surprise: 9
# cause: json.loads gives a dict, and its keys are not attributes; the entry is read with album["title"].
# cause-line: 8,9
# mentions: \bkeys?\b|\[['"]title['"]\]|square bracket|subscript && dict|title
import json

album = json.loads('{"title": "Low Tide", "tracks": 9}')
print(album.title)
