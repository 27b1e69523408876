total = 750
if 100 < total <= 500:
    discount = 5
elif total > 500:
    discount = 15
else:
    discount = 0
print(discount, "% off")  # here
