import re
m = re.compile("b").match("abc", 2)
print(m)
# says: no match
# never: start of the string
