# asks: Why is the monthly fee taken twice from this account?
# surprise: 29
# cause: Both parents call Account.close_month by name instead of through super, so in the diamond the base method runs twice.
# cause-line: 14,19,24,25
# mentions: Account|base|close_month && diamond|super|both (parents|classes|bases)|(runs?|ran|called) (twice|2 times|two times)
class Account:
    balance = 100

    def close_month(self):
        self.balance -= 5

class Saver(Account):
    def close_month(self):
        Account.close_month(self)
        self.balance += 2

class Insured(Account):
    def close_month(self):
        Account.close_month(self)
        self.balance -= 3

class Premium(Saver, Insured):
    def close_month(self):
        Saver.close_month(self)
        Insured.close_month(self)

account = Premium()
account.close_month()
print(account.balance)
