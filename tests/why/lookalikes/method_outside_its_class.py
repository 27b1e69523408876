class Bank:
    def __init__(self):
        self.b = 0
def deposit(self, n):
    self.b += n
b = Bank()
b.deposit(3)
# says: not indented under `class Bank`
