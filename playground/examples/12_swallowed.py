# An error that vanishes
class Transaction:
    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        return "closed"


balance = 100
with Transaction():
    balance -= int("ten")

print(balance)
