# asks: I call the formatter with one argument, so why does it get two?
# surprise: 19
# cause: A plain function stored as a class attribute becomes a bound method, so the instance is passed as the first argument.
# cause-line: 10
# mentions: \bbound\b|\bbinds?\b|method|descriptor && \bself\b|instance|first argument|Ledger
def as_money(amount):
    return f"{amount:.2f}"

class Ledger:
    formatter = as_money

    def __init__(self):
        self.amounts = []

    def post(self, amount):
        self.amounts.append(amount)

    def balance(self):
        return self.formatter(sum(self.amounts))

ledger = Ledger()
ledger.post(12.5)
print(ledger.balance())
