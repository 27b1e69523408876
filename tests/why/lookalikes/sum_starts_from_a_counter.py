from collections import Counter
print(sum([Counter("ab")], Counter("c")))
# never: only its keys
