# "in" without __contains__
class Deck:
    def __getitem__(self, index):
        return ["A", "K", "Q"][index]


deck = Deck()
print("K" in deck)
