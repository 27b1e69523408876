# asks: It is the same object both times, so where did my score go?
# surprise: 23
# cause: __init__ runs on every call of the class, even when __new__ returns the existing instance, so it reset the scores.
# cause-line: 12,14,15,22
# mentions: __init__ && again|every|each|twice|second|re-?(run|ran|initiali)
class Scoreboard:
    _only = None

    def __new__(cls):
        if cls._only is None:
            cls._only = super().__new__(cls)
        return cls._only

    def __init__(self):
        self.scores = {}

    def award(self, team, points):
        self.scores[team] = self.scores.get(team, 0) + points

first = Scoreboard()
first.award("owls", 3)
second = Scoreboard()
print(first is second, second.scores)
