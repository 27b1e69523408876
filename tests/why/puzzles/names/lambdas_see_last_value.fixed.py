class Lift:
    def __init__(self):
        self.floor = 0

    def go(self, floor):
        self.floor = floor

def make_panel(lift, floors):
    panel = {}
    for floor in floors:
        panel[str(floor)] = lambda floor=floor: lift.go(floor)
    return panel

lift = Lift()
panel = make_panel(lift, [1, 2, 3])
panel["1"]()
print("now at floor", lift.floor)  # here
