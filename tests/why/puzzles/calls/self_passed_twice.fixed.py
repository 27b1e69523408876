class Wall:
    def paint(self, colour):
        return f"painted {colour}"

class DampWall(Wall):
    def paint(self, colour):
        return "sealed and " + super().paint(colour)  # here

print(DampWall().paint("white"))
