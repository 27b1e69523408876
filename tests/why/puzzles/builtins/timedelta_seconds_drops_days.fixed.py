from datetime import datetime

HOURLY = 2

class Stay:
    def __init__(self, plate, arrived, left):
        self.plate = plate
        self.arrived = arrived
        self.left = left

    def hours(self):
        return int((self.left - self.arrived).total_seconds()) // 3600

def receipt(stay):
    return f"{stay.hours()} h, {stay.hours() * HOURLY} to pay"

stay = Stay("KX-204", datetime(2023, 5, 1, 9), datetime(2023, 5, 3, 12))
print(receipt(stay))  # here
