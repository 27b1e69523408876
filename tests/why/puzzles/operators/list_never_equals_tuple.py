# asks: The position is 2, 3 and so is the goal, so why have I not arrived?
# surprise: 23
# cause: The position is a list and the goal is a tuple, and a list never equals a tuple.
# cause-line: 6,15,18
# mentions: \blist\b && tuple
GOAL = (2, 3)
STEPS = {"E": (1, 0), "N": (0, 1)}

class Robot:
    def __init__(self):
        self.position = (0, 0)

    def step(self, heading):
        dx, dy = STEPS[heading]
        self.position = [self.position[0] + dx, self.position[1] + dy]

    def has_arrived(self):
        return self.position == GOAL

robot = Robot()
for heading in "EENNN":
    robot.step(heading)
print(robot.has_arrived())
