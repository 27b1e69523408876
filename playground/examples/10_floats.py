# A bill that does not add up
paid = 0.1 + 0.2
due = 0.3
print(paid == due)
