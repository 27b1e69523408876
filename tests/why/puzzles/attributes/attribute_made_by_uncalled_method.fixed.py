class Speller:
    def load(self):
        self.words = {"cat", "dog"}

    def knows(self, word):
        return word in self.words  # here

speller = Speller()
speller.load()
print(speller.knows("cat"))
