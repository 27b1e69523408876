# asks: I remove every expired voucher, so why is one still there?
# surprise: 26
# cause: Removing from the list during the loop shifts the later items down, so the loop skips the one after each removal.
# cause-line: 13,15
# mentions: skip|shift|miss(ed|es)|never (visit|saw|seen|look|reach)|passed over && remov|chang|modif|mutat|shr[iau]nk
TODAY = 20

class Wallet:
    def __init__(self, vouchers):
        self.vouchers = vouchers

    def tidy(self):
        for voucher in self.vouchers:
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
print(wallet.codes())
