class C:
    def load(self):
        n = int("x")
        self.data = n
c = C()
try: c.load()
except ValueError: pass
print(c.data)
# says: ended with a ValueError
