class Series(list):
    def mean(self):
        return sum(self) / len(self)

    def spread(self):
        return max(self) - min(self)

def recent(series, days):
    return Series(series[-days:])

steps = Series([4000, 9000, 7000, 8000])
print(steps.mean(), steps.spread())
window = recent(steps, 2)
label = f"last {len(window)} days"
print(label, window.mean())  # here
