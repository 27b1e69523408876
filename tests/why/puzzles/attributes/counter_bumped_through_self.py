# asks: I made three tickets, so why is the class's count still 0?
# surprise: 20
# cause: self.issued += 1 reads the class attribute but creates an instance attribute, so Ticket.issued never changes.
# cause-line: 12
# mentions: instance|on (the|each|that) (object|ticket)|\bown\b && class|Ticket\.issued && creat|shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|\bnew\b|stor|\bsets?\b|assign|wr[io]te
class Ticket:
    issued = 0

    def __init__(self, subject, urgent=False):
        self.subject = subject
        self.urgent = urgent
        self.issued += 1

    def label(self):
        return ("! " if self.urgent else "") + self.subject

inbox = [Ticket("printer"), Ticket("login", urgent=True), Ticket("chair")]
for ticket in inbox:
    print(ticket.label())
print(Ticket.issued, "tickets issued")
