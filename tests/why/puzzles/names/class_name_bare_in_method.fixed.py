class Elevator:
    LIMIT = 8

    def fits(self, people):
        return people <= self.LIMIT  # here

print(Elevator().fits(5))
