# asks: prices.py fills the table when I run it, so why is it empty when imported?
# surprise: 11
# cause: load() is called only under if __name__ == "__main__", which is false when the module is imported.
# cause-line: prices.py:6,prices.py:7
# mentions: __name__|__main__|main guard && import|false|skip|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b)
import prices

def total(basket):
    amount = 0
    for item, count in basket.items():
        amount += prices.TABLE[item] * count
    return amount

print(total({"tea": 2, "bun": 1}))
