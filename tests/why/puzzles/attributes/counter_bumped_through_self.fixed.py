class Ticket:
    issued = 0

    def __init__(self, subject, urgent=False):
        self.subject = subject
        self.urgent = urgent
        Ticket.issued += 1

    def label(self):
        return ("! " if self.urgent else "") + self.subject

inbox = [Ticket("printer"), Ticket("login", urgent=True), Ticket("chair")]
for ticket in inbox:
    print(ticket.label())
print(Ticket.issued, "tickets issued")  # here
