class Poller:
    def __init__(self, minutes):
        self.interval = minutes * 60

    def next_run(self, now):
        return now + self.interval  # here

print(Poller(5).next_run(1000))
