shelves = {"a": {"books": []}}
for name, shelf in shelves.items():
    shelf["books"].append(name)
    shelf = None
print(shelves)
# never: unchanged
