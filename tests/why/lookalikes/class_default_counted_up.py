class Cursor:
    x = 0
    def move(self): self.x += 1
cursor = Cursor()
cursor.move()
print(cursor.x)
# never: shadows
