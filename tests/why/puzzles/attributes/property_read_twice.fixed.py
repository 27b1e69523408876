class Desk:
    def __init__(self):
        self.issued = 0

    @property
    def ticket(self):
        self.issued += 1
        return self.issued

desk = Desk()
if (ticket := desk.ticket) < 10:
    print(ticket)  # here
