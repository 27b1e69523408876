# asks: I pressed the button for floor 1, so why does the lift go to floor 3?
# surprise: 22
# cause: The lambdas all share the one variable floor and read it when called, after the loop left it at its last value.
# cause-line: 15,16
# mentions: lambda|closure|function && late.bind|(when|at the time|until) .{0,40}(called|runs?|ran|iterated|consumed)|call time|(last|final|latest|current|new) value|after .{0,40}(changed|ended|finished|rebound|reassigned)|by (then|the time)|(same|one|single) variable|lazy|lazily
class Lift:
    def __init__(self):
        self.floor = 0

    def go(self, floor):
        self.floor = floor

def make_panel(lift, floors):
    panel = {}
    for floor in floors:
        panel[str(floor)] = lambda: lift.go(floor)
    return panel

lift = Lift()
panel = make_panel(lift, [1, 2, 3])
panel["1"]()
print("now at floor", lift.floor)
