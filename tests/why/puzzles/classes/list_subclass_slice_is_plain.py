# asks: It is a slice of my Series, so why does it have no mean?
# surprise: 20
# cause: Slicing a list subclass returns a plain list, not the subclass.
# cause-line: 6,14
# mentions: slic|__getitem__|\[-days:\] && (plain|ordinary|regular|built-?in|base|new) .?list|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}(Series|subclass)|return\w* a .?list
class Series(list):
    def mean(self):
        return sum(self) / len(self)

    def spread(self):
        return max(self) - min(self)

def recent(series, days):
    return series[-days:]

steps = Series([4000, 9000, 7000, 8000])
print(steps.mean(), steps.spread())
window = recent(steps, 2)
label = f"last {len(window)} days"
print(label, window.mean())
