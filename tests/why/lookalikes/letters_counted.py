from collections import Counter
print(Counter("banana").most_common(1))
# never: characters
