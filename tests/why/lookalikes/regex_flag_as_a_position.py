import re
print(re.compile("tea").findall("tea, Tea", re.IGNORECASE))
# says: as its `pos`
