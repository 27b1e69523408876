class Screen:
    def __init__(self, rows, seats):
        self.plan = [["."] * seats] * rows

    def book(self, row, seat):
        self.plan[row][seat] = "X"

    def draw(self):
        return " / ".join("".join(row) for row in self.plan)


screen = Screen(rows=3, seats=4)
screen.book(0, 1)
print(screen.draw())
