# asks: This basket is new, so why does it already hold the other customer's milk?
# surprise: 24
# cause: items is a class attribute, so every basket shares that one list.
# cause-line: 9,15
# mentions: class (attribute|variable|body|level)|(on|of|in|to) the class|Basket\.items && same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b|(all|every|both) (\w+ )?(instance|basket)
PRICES = {"milk": 2, "rice": 3}

class Basket:
    items = []

    def __init__(self, owner):
        self.owner = owner

    def add(self, product):
        self.items.append(product)

    def total(self):
        return sum(PRICES[product] for product in self.items)

first = Basket("Ines")
first.add("milk")
second = Basket("Joel")
second.add("rice")
print(second.owner, second.items, second.total())
