class League:
    def __init__(self, teams):
        self.teams = teams

    def __iter__(self):
        return iter(self.teams)

league = League(["Rovers", "Town", "United"])
fixtures = []
for home in league:
    for away in league:
        if home != away:
            fixtures.append((home, away))
print(len(fixtures), "fixtures")  # here
