class Row:
    def __iter__(self): return map(int, ["1", "2"])
print(list(Row()))
# never: never ran
