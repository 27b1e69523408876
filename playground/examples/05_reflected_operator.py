# price * 3 works, and 3 * price does not
class Money:
    def __init__(self, cents):
        self.cents = cents

    def __mul__(self, times):
        return Money(self.cents * times)


price = Money(250)
print((price * 3).cents)
print((3 * price).cents)
