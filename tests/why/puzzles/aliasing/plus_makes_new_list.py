# asks: The display was given the queue, so why doesn't it show the new ticket?
# surprise: 16
# cause: waiting + [...] builds a new list and rebinds the name, while the display still holds the old list.
# cause-line: 15
# mentions: new list|rebind|rebound|different list|another list|separate list && \bold\b|original|still|earlier|first list|unchanged
class Display:
    def __init__(self, tickets):
        self.tickets = tickets

    def render(self):
        return "waiting: " + " ".join(self.tickets)

waiting = ["A1"]
board = Display(waiting)
waiting = waiting + ["A2"]
print(board.render())
