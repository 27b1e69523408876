class Document:
    @classmethod
    def blank(cls):
        return cls()

class Memo(Document):
    def send(self):
        return "sent"

print(Memo.blank().send())  # here
