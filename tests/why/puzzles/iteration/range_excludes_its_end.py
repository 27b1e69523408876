# asks: Why is there no entry for December?
# surprise: 8
# cause: range stops before its end value, so range(1, 12) never gives 12.
# cause-line: 6
# mentions: range && exclu|stops? (before|at 11|short)|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}(includ|giv|reach|yield|produc)|up to|ends? (at 11|before)|half.open
sales = {month: 0 for month in range(1, 12)}
for month, amount in [(3, 40), (12, 95)]:
    sales[month] += amount
print(sum(sales.values()))
