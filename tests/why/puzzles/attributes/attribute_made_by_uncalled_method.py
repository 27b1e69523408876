# asks: The class sets self.words, so why does my object not have it?
# surprise: 11
# cause: words is only created by load(), which was never called on this object.
# cause-line: 7,8,13,14
# mentions: \bload\b && (\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,30}(call|run|ran|execut)|\byet\b|\bonly\b|before
class Speller:
    def load(self):
        self.words = {"cat", "dog"}

    def knows(self, word):
        return word in self.words

speller = Speller()
print(speller.knows("cat"))
