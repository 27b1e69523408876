# asks: I have a handler for a missing file, so why does the general one run?
# surprise: 22
# cause: Handlers are tried in order, and FileNotFoundError is a subclass of OSError, so the first one caught it.
# cause-line: 16,18
# mentions: OSError && subclass|inherit|derive|base class|parent|kind of|in order|first
FILES = {"notes.txt": "water the ferns"}

def read(name):
    if name not in FILES:
        raise FileNotFoundError(name)
    return FILES[name]

def preview(name):
    try:
        return read(name)[:10]
    except OSError:
        return "disk trouble"
    except FileNotFoundError:
        return "no such file"

previews = {name: preview(name) for name in ("notes.txt", "todo.txt")}
print(previews["todo.txt"])
