# asks: I set the volume to 0, so why is it 50?
# surprise: 22
# cause: 0 counts as false, so or passes over it and gives the default.
# cause-line: 11
# mentions: \b0\b|zero && fals[ey]y|falsy|(counts?|counted|treated|treats?|taken|considered|evaluates?|is|are|tests?) .{0,20}false
DEFAULT_VOLUME = 50

class Player:
    def __init__(self, name, volume=None):
        self.name = name
        self.volume = volume or DEFAULT_VOLUME
        self.queue = []

    def enqueue(self, track):
        self.queue.append(track)

    def status(self):
        return f"{self.name}: {len(self.queue)} queued, volume {self.volume}"

nursery = Player("nursery", volume=0)
nursery.enqueue("rain sounds")
print(nursery.status())
