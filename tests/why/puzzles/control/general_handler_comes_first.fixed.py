FILES = {"notes.txt": "water the ferns"}

def read(name):
    if name not in FILES:
        raise FileNotFoundError(name)
    return FILES[name]

def preview(name):
    try:
        return read(name)[:10]
    except FileNotFoundError:
        return "no such file"
    except OSError:
        return "disk trouble"

previews = {name: preview(name) for name in ("notes.txt", "todo.txt")}
print(previews["todo.txt"])  # here
