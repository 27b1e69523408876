class Q:
    def __init__(self):
        self.n = 0
    def next_id(self):
        return self.n
        self.n += 1
q = Q()
print([q.next_id() for _ in range(3)])
# says: `self.n += 1` (line 6), never runs
