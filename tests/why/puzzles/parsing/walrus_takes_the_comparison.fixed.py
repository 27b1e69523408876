class Depot:
    def __init__(self, capacity):
        self.capacity = capacity
        self.parcels = []

    def receive(self, *codes):
        self.parcels.extend(codes)

    def notice(self):
        if (count := len(self.parcels)) > self.capacity:
            return f"{count} parcels waiting, send a van"
        return "all clear"

depot = Depot(capacity=2)
depot.receive("P1", "P2", "P3")
print(depot.notice())  # here
