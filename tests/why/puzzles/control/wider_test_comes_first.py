# asks: The order is over 500, so why does it get only the small discount?
# surprise: 13
# cause: An if/elif chain takes the first true branch, and total > 100 comes first, so the 500 test is never tried.
# cause-line: 7,9
# mentions: first|earlier|already|before && elif|branch|> 100|condition
total = 750
if total > 100:
    discount = 5
elif total > 500:
    discount = 15
else:
    discount = 0
print(discount, "% off")
