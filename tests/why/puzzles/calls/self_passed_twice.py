# asks: paint takes self and a colour and I passed both, so why is that one too many?
# surprise: 12
# cause: super().paint is already bound, so the instance is passed automatically and the explicit self is an extra argument.
# cause-line: 12
# mentions: \bself\b|instance && automatic|already|twice|implicit|\bbound\b|extra|again
class Wall:
    def paint(self, colour):
        return f"painted {colour}"

class DampWall(Wall):
    def paint(self, colour):
        return "sealed and " + super().paint(self, colour)

print(DampWall().paint("white"))
