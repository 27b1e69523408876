from dataclasses import dataclass

@dataclass
class User:
    name: str
    editor: bool = False
    owner: bool = False
    suspended: bool = False

def may_publish(user):
    return (user.editor or user.owner) and not user.suspended

def publish(user, title):
    if not may_publish(user):
        return "refused"
    return f"published {title}"

print(publish(User("Bex", editor=True, suspended=True), "Spring news"))  # here
