# asks: I made it through Memo, so why does it have no send?
# surprise: 15
# cause: The class method names Document, and so ignores the subclass.
# cause-line: 9
# mentions: cls && subclass
class Document:
    @classmethod
    def blank(cls):
        return Document()

class Memo(Document):
    def send(self):
        return "sent"

print(Memo.blank().send())
