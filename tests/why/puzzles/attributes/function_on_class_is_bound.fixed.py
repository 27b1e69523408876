def as_money(amount):
    return f"{amount:.2f}"

class Ledger:
    formatter = staticmethod(as_money)

    def __init__(self):
        self.amounts = []

    def post(self, amount):
        self.amounts.append(amount)

    def balance(self):
        return self.formatter(sum(self.amounts))  # here

ledger = Ledger()
ledger.post(12.5)
print(ledger.balance())
