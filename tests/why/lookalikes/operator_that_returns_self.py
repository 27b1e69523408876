class Out:
    def __init__(self): self.parts = []
    def __lshift__(self, x):
        self.parts.append(x)
        return self
out = Out()
word = "a"
out << word
print(word, out.parts)
# never: a new value
