class Poem:
    def __init__(self, title):
        self.title = title

poem = Poem("Thaw")  # here
print(poem.title)
