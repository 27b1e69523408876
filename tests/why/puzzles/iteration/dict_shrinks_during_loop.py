# asks: Why does dropping idle sessions crash the loop?
# surprise: 19
# cause: close() deletes a key from the very dict that the for loop is iterating over.
# cause-line: 16,19,21
# mentions: \bdel\b|delet|remov|close\b && loop|iterat
class Sessions:
    def __init__(self):
        self.idle = {}
        self.closed = []

    def touch(self, user, minutes):
        self.idle[user] = minutes

    def close(self, user):
        self.closed.append(user)
        del self.idle[user]

    def sweep(self, limit):
        for user, minutes in self.idle.items():
            if minutes > limit:
                self.close(user)

sessions = Sessions()
sessions.touch("kai", 45)
sessions.touch("lea", 2)
sessions.sweep(30)
print(sessions.closed)
