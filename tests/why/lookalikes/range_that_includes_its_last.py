sales = {month: 0 for month in range(1, 13)}
print(sales[12])
# never: excluded
