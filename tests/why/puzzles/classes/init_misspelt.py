# asks: My constructor takes a title, so why does the class take no arguments?
# surprise: 10
# cause: The method is spelt _init_ with single underscores, so the class has no __init__ of its own and object's is used.
# cause-line: 7
# mentions: (?<!_)_init_(?!_)|underscore|misspel|typo
class Poem:
    def _init_(self, title):
        self.title = title

poem = Poem("Thaw")
print(poem.title)
