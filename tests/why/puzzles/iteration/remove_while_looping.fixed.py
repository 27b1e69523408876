TODAY = 20

class Wallet:
    def __init__(self, vouchers):
        self.vouchers = vouchers

    def tidy(self):
        for voucher in list(self.vouchers):
            if voucher["until"] < TODAY:
                self.vouchers.remove(voucher)

    def codes(self):
        return [voucher["code"] for voucher in self.vouchers]

wallet = Wallet([
    {"code": "A1", "until": 5},
    {"code": "B2", "until": 9},
    {"code": "C3", "until": 30},
])
wallet.tidy()
print(wallet.codes())  # here
