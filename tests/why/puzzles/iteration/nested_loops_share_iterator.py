# asks: Three teams should give six fixtures, so why are there only two?
# surprise: 26
# cause: __iter__ returns self, so both loops share one position and the inner loop used it up for the outer one.
# cause-line: 10,11,12,23
# mentions: __iter__|iterator && exhaust|used (it |them )?up|consum|already (been )?(used|read|iterated|taken)|one.shot|only .{0,20}once|no \w+ left|nothing left|drain|same (iterator|position|object)|shar(e|ed|es)|return\w* .?(self|itself)
class League:
    def __init__(self, teams):
        self.teams = teams

    def __iter__(self):
        self.position = 0
        return self

    def __next__(self):
        if self.position == len(self.teams):
            raise StopIteration
        self.position += 1
        return self.teams[self.position - 1]

league = League(["Rovers", "Town", "United"])
fixtures = []
for home in league:
    for away in league:
        if home != away:
            fixtures.append((home, away))
print(len(fixtures), "fixtures")
