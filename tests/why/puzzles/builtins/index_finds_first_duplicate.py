# asks: It rained on days 1 and 3, so why is day 1 listed twice?
# surprise: 11
# cause: list.index returns the position of the first equal item, so a repeated value always gives the same position.
# cause-line: 10
# mentions: index && first|earliest
rainfall = [0, 4, 0, 4]
wet_days = []
for amount in rainfall:
    if amount:
        wet_days.append(rainfall.index(amount))
print(wet_days)
