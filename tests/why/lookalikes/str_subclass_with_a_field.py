class Tag(str):
    def __init__(self, text): self.size = len(text)
print(Tag("ab").size)
# never: immutable
