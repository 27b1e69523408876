# asks: __init__ sets the interval, so why is there no such attribute?
# surprise: 11
# cause: __init__ assigns to a local variable named interval instead of self.interval, so nothing is stored on the instance.
# cause-line: 8
# mentions: \blocal\b|(without|missing|forg\w+|lacks?|no) .{0,8}self\b|(instead of|rather than|not) .?self\.interval
class Poller:
    def __init__(self, minutes):
        interval = minutes * 60

    def next_run(self, now):
        return now + self.interval

print(Poller(5).next_run(1000))
