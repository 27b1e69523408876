class Record:
    def __init__(self):
        self.saved = False

    def save(self):
        self.saved = True

class Invoice(Record):
    def save(self):
        super().save()

invoice = Invoice()
invoice.save()
print(invoice.saved)  # here
