from operator import itemgetter
class Row:
    def __init__(self, *cells): self.cells = cells
    def __getitem__(self, index): return self.cells[index]
print(sorted([Row("a", 2), Row("b", 1)], key=itemgetter(1))[0].cells)
# never: 0, 1, 2
