# asks: I saved it, so why is it not marked as saved?
# surprise: 19
# cause: The override does not call super().save(), so the parent's method never ran.
# cause-line: 14
# mentions: super && never ran|overrid
class Record:
    def __init__(self):
        self.saved = False

    def save(self):
        self.saved = True

class Invoice(Record):
    def save(self):
        print("saving")

invoice = Invoice()
invoice.save()
print(invoice.saved)
