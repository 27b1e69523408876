# asks: Every file name is a string, so why does join find a generator?
# surprise: 19
# cause: yield hands out the recursive call's generator object as one item; yield from is needed to give its items.
# cause-line: 16
# mentions: yield from|yield.{0,80}(generator (object|itself)|(one|single) (item|value)|whole generator)|generator.{0,40}yielded
TREE = {
    "readme.md": None,
    "src": {"app.py": None, "util.py": None},
}

def files(folder, prefix=""):
    for name, content in folder.items():
        if content is None:
            yield prefix + name
        else:
            yield files(content, prefix + name + "/")

def listing(folder):
    return ", ".join(files(folder))

print(listing(TREE))
