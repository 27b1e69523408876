class Display:
    def __init__(self, tickets):
        self.tickets = tickets

    def render(self):
        return "waiting: " + " ".join(self.tickets)

waiting = ["A1"]
board = Display(waiting)
waiting.append("A2")
print(board.render())  # here
