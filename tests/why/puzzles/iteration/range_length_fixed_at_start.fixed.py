readings = [3, -1, 5, 8]
for i in reversed(range(len(readings))):
    if readings[i] < 0:  # here
        readings.pop(i)
print(readings)
