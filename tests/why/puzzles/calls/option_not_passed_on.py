# asks: I asked for two digits, so why are there none?
# surprise: 12
# cause: report does not pass digits on, so rounded uses its own default.
# cause-line: 10
# mentions: digits && default
def rounded(number, digits=0):
    return round(number, digits)

def report(numbers, digits=0):
    return [rounded(number) for number in numbers]

print(report([1.234], digits=2))
