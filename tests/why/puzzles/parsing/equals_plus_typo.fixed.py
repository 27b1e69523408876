total = 0
for donation in (20, 10, 5):
    total += donation
print(total)  # here
