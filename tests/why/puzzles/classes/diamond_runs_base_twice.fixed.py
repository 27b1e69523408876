class Account:
    balance = 100

    def close_month(self):
        self.balance -= 5

class Saver(Account):
    def close_month(self):
        super().close_month()
        self.balance += 2

class Insured(Account):
    def close_month(self):
        super().close_month()
        self.balance -= 3

class Premium(Saver, Insured):
    def close_month(self):
        super().close_month()

account = Premium()
account.close_month()
print(account.balance)  # here
