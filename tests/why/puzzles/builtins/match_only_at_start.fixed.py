import re

line = "order 4417 shipped"
found = re.search(r"\d+", line)
print(found.group())  # here
