class Deck:
    def __len__(self): return 2
    def __getitem__(self, i): return [1, 2][i]
print(list(reversed(Deck())))
# never: 0, 1, 2
