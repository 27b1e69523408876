# asks: Why does it say there are True parcels waiting?
# surprise: 21
# cause: := binds loosest, so count gets the result of the whole comparison, not the length.
# cause-line: 15
# mentions: preceden|binds? (more |less )?(tight|loos|strong|weak)|(read|reads|parsed|parses|grouped|groups|treated) (it |this )?as|(evaluated|applied|applies|done|happens|runs|computed) (first|before)|(implied|implicit|needs?|missing|add|without) parenthes|\bgroup(s|ed|ing)\b(?! only)|whole (comparison|expression)|result of .{0,30}(comparison|>)
class Depot:
    def __init__(self, capacity):
        self.capacity = capacity
        self.parcels = []

    def receive(self, *codes):
        self.parcels.extend(codes)

    def notice(self):
        if count := len(self.parcels) > self.capacity:
            return f"{count} parcels waiting, send a van"
        return "all clear"

depot = Depot(capacity=2)
depot.receive("P1", "P2", "P3")
print(depot.notice())
