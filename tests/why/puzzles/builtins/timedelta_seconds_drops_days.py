# asks: The car stayed for over two days, so why is it charged for three hours?
# surprise: 23
# cause: timedelta.seconds is only the part left over after whole days; total_seconds() gives the whole duration.
# cause-line: 17
# mentions: total_seconds|\bdays\b.{0,80}seconds|seconds.{0,80}\bdays\b
from datetime import datetime

HOURLY = 2

class Stay:
    def __init__(self, plate, arrived, left):
        self.plate = plate
        self.arrived = arrived
        self.left = left

    def hours(self):
        return (self.left - self.arrived).seconds // 3600

def receipt(stay):
    return f"{stay.hours()} h, {stay.hours() * HOURLY} to pay"

stay = Stay("KX-204", datetime(2023, 5, 1, 9), datetime(2023, 5, 3, 12))
print(receipt(stay))
