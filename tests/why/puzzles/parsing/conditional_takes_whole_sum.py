# asks: Without gift wrap I should pay for the goods, so why is the total 0?
# surprise: 23
# cause: The conditional expression binds loosest, so it is (goods + 3) if gift else 0.
# cause-line: 18
# mentions: preceden|binds? (more |less )?(tight|loos|strong|weak)|(read|reads|parsed|parses|grouped|groups|treated) (it |this )?as|(evaluated|applied|applies|done|happens|runs|computed) (first|before)|(implied|implicit|needs?|missing|add|without) parenthes|\bgroup(s|ed|ing)\b(?! only)|whole (sum|expression|left)|\(goods \+ \w+\) if
WRAP_FEE = 3

class Order:
    def __init__(self, gift=False):
        self.gift = gift
        self.prices = []

    def add(self, price):
        self.prices.append(price)

    def total(self):
        goods = sum(self.prices)
        return goods + WRAP_FEE if self.gift else 0

order = Order()
order.add(14)
order.add(9)
print("to pay:", order.total())
