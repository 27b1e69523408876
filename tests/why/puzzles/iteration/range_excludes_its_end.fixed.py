sales = {month: 0 for month in range(1, 13)}
for month, amount in [(3, 40), (12, 95)]:
    sales[month] += amount  # here
print(sum(sales.values()))
