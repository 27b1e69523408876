# asks: The account is suspended, so why can it still publish?
# surprise: 23
# cause: and binds tighter than or, so the test is editor or (owner and not suspended), and being an editor is enough.
# cause-line: 16
# mentions: preceden|binds? (more |less )?(tight|loos|strong|weak)|(read|reads|parsed|parses|grouped|groups|treated) (it |this )?as|(evaluated|applied|applies|done|happens|runs|computed) (first|before)|(implied|implicit|needs?|missing|add|without) parenthes|\bgroup(s|ed|ing)\b(?! only)
from dataclasses import dataclass

@dataclass
class User:
    name: str
    editor: bool = False
    owner: bool = False
    suspended: bool = False

def may_publish(user):
    return user.editor or user.owner and not user.suspended

def publish(user, title):
    if not may_publish(user):
        return "refused"
    return f"published {title}"

print(publish(User("Bex", editor=True, suspended=True), "Spring news"))
