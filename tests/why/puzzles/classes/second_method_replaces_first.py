# asks: There is a move that takes one argument, so why is one missing?
# surprise: 17
# cause: Python has no overloading, so the second def move replaced the first.
# cause-line: 9,12
# mentions: shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|overload|defined (twice|again)|(second|later|last) (def|.?move) && move|\bdef|method
class Cursor:
    x = y = 0

    def move(self, dx):
        self.x += dx

    def move(self, dx, dy):
        self.x += dx
        self.y += dy

cursor = Cursor()
cursor.move(3)
