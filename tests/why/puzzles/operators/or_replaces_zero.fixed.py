DEFAULT_VOLUME = 50

class Player:
    def __init__(self, name, volume=None):
        self.name = name
        self.volume = DEFAULT_VOLUME if volume is None else volume
        self.queue = []

    def enqueue(self, track):
        self.queue.append(track)

    def status(self):
        return f"{self.name}: {len(self.queue)} queued, volume {self.volume}"

nursery = Player("nursery", volume=0)
nursery.enqueue("rain sounds")
print(nursery.status())  # here
