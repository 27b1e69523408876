class T:
    @property
    def c(self): return self._c
    @c.setter
    def c(self, v): self._store(v)
    def _store(self, v): self._c = v
t = T()
t.c = 3
print(t.c)
# never: bypasses
