class Account:
    fee = 0
    def close(self): self.fee += 5
class Saver(Account):
    def close(self):
        self.fee += 1
        super().close()
saver = Saver()
saver.close()
print(saver.fee)
# never: never ran
