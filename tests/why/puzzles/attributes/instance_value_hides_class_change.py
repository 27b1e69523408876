# asks: I raised the limit for every card, so why is this one still on the old limit?
# surprise: 23
# cause: reset() stored limit on the instance, and that instance attribute hides the class attribute changed later.
# cause-line: 15
# mentions: instance|\bown\b|on (the|that) (object|card) && shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|before the class|found first|wins|instead of|rather than
class LibraryCard:
    limit = 3

    def __init__(self, holder):
        self.holder = holder
        self.loans = []

    def reset(self):
        self.loans.clear()
        self.limit = LibraryCard.limit

    def remaining(self):
        return self.limit - len(self.loans)

cards = [LibraryCard("Uma"), LibraryCard("Vik")]
cards[1].reset()
LibraryCard.limit = 8
print([card.remaining() for card in cards])
