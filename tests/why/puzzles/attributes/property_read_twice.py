# asks: I tested the ticket, so why is another one printed?
# surprise: 17
# cause: A property runs its getter at each read, and this one counts up.
# cause-line: 16
# mentions: property && each time|again
class Desk:
    def __init__(self):
        self.issued = 0

    @property
    def ticket(self):
        self.issued += 1
        return self.issued

desk = Desk()
if desk.ticket < 10:
    print(desk.ticket)
