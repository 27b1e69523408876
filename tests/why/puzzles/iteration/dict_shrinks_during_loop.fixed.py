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
        for user, minutes in list(self.idle.items()):  # here
            if minutes > limit:
                self.close(user)

sessions = Sessions()
sessions.touch("kai", 45)
sessions.touch("lea", 2)
sessions.sweep(30)
print(sessions.closed)
