def rounded(number, digits=0):
    return round(number, digits)

def report(numbers, digits=0):
    return [rounded(number, digits) for number in numbers]

print(report([1.234], digits=2))  # here
