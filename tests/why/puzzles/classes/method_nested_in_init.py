# asks: I defined lap in the class, so why does the object not have it?
# surprise: 19
# cause: def lap is indented inside __init__, so it is a local function and never becomes a method of the class.
# cause-line: 10
# mentions: __init__ && indent|inside|nested|\blocal\b|within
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
        watch.lap(seconds)
    return watch.best()

print(time_race([62, 59, 61]))
