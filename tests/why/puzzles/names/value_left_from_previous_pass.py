# asks: The second customer has no coupon, so why does she get a discount?
# surprise: 21
# cause: A loop body has no scope of its own, so discount kept its value from the previous pass when the if was skipped.
# cause-line: 14,16,17
# mentions: discount && (previous|earlier|first|last|prior) (pass|iteration|order|customer|time|round)|left.?over|stale|carr(y|ied|ies) over|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,10}reset
ORDERS = [
    {"who": "Olu", "amount": 50, "coupon": "TEN"},
    {"who": "Pia", "amount": 40, "coupon": None},
]
COUPONS = {"TEN": 10}

def charges(orders):
    due = {}
    discount = 0
    for order in orders:
        if order["coupon"]:
            discount = COUPONS[order["coupon"]]
        due[order["who"]] = order["amount"] - discount
    return due

print(charges(ORDERS))
