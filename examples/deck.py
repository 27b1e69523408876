class Deck:
    def __getitem__(self, index: int) -> str:
        return ["A", "K", "Q"][index]


deck = Deck()
print("K" in deck)
