def round_money(amount, places=2):
    return round(amount, places)

print(round_money(3.14159))  # here
