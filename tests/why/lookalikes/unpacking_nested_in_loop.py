def show(stock):
    for name, (qty, price) in stock.items():
        print(name, qty * price)
show({"tea": (2, 3), "jam": (1, 2, "sale")})
# says: (1, 2, 'sale')
