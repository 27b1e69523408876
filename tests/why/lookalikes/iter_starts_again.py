class Count:
    def __iter__(self):
        self.n = 0
        return self
    def __next__(self):
        self.n += 1
        if self.n > 2: raise StopIteration
        return self.n
c = Count()
a = list(c)
print(list(c))
# never: already consumed
# never: exhausted
