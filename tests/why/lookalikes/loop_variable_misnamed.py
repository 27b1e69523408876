def show(items):
    for x in items:
        print(item)
show([1])
# never: misspelling of `items`
