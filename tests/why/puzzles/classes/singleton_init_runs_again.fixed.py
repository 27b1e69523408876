class Scoreboard:
    _only = None

    def __new__(cls):
        if cls._only is None:
            cls._only = super().__new__(cls)
            cls._only.scores = {}
        return cls._only

    def award(self, team, points):
        self.scores[team] = self.scores.get(team, 0) + points

first = Scoreboard()
first.award("owls", 3)
second = Scoreboard()
print(first is second, second.scores)  # here
