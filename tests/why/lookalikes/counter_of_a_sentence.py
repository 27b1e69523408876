from collections import Counter
def common(text):
    return Counter(text).most_common(1)
print(common("the cat the"))
# says: gives its words
