class Row(list):
    def __getitem__(self, k): return k
r = Row([1])
n = 0 - len(r)
print(r[n])
# never: wrapped round
