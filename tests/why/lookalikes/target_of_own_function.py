def find(items, target): return target in items
print(find([1, 2], target=int("2")))
# never: parentheses
