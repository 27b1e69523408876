class Stopwatch:
    def __init__(self):
        self.laps = []

    def lap(self, seconds):
        self.laps.append(seconds)

    def best(self):
        return min(self.laps, default=None)

def time_race(splits):
    watch = Stopwatch()
    for seconds in splits:
        watch.lap(seconds)  # here
    return watch.best()

print(time_race([62, 59, 61]))
