class Cursor:
    x = y = 0

    def move(self, dx, dy=0):
        self.x += dx
        self.y += dy

cursor = Cursor()
cursor.move(3)  # here
