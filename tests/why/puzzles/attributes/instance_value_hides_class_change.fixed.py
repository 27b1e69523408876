class LibraryCard:
    limit = 3

    def __init__(self, holder):
        self.holder = holder
        self.loans = []

    def reset(self):
        self.loans.clear()

    def remaining(self):
        return self.limit - len(self.loans)

cards = [LibraryCard("Uma"), LibraryCard("Vik")]
cards[1].reset()
LibraryCard.limit = 8
print([card.remaining() for card in cards])  # here
