TREE = {
    "readme.md": None,
    "src": {"app.py": None, "util.py": None},
}

def files(folder, prefix=""):
    for name, content in folder.items():
        if content is None:
            yield prefix + name
        else:
            yield from files(content, prefix + name + "/")

def listing(folder):
    return ", ".join(files(folder))  # here

print(listing(TREE))
