rainfall = [0, 4, 0, 4]
wet_days = []
for day, amount in enumerate(rainfall):
    if amount:
        wet_days.append(day)
print(wet_days)  # here
