ORDERS = [
    {"who": "Olu", "amount": 50, "coupon": "TEN"},
    {"who": "Pia", "amount": 40, "coupon": None},
]
COUPONS = {"TEN": 10}

def charges(orders):
    due = {}
    for order in orders:
        discount = 0
        if order["coupon"]:
            discount = COUPONS[order["coupon"]]
        due[order["who"]] = order["amount"] - discount
    return due

print(charges(ORDERS))  # here
