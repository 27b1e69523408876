class G:
    def __init__(self):
        self.b = [[0]]
        self.h = []
    def move(self):
        self.h.append(list(self.b))
        self.b[0][0] += 1
g = G()
g.move(); g.move()
print(g.h)
# says: makes a shallow copy
