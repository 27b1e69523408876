class T:
    def __init__(self):
        self.player = 1
        self.players = 2
t = T()
t.players = 4
print(t.player)
# never: created a new
