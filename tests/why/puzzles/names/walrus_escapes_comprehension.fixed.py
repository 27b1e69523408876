prices = [5, 8, 12]
total = sum(prices)
pairs = [double for price in prices if (double := price * 2) > 10]
print("total:", total)  # here
