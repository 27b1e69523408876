from collections import Counter
print(Counter("aab") - Counter("abbb"))
# says: only positive counts
