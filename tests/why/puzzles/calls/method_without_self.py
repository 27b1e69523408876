# asks: I passed one argument, so why does Python say two were given?
# surprise: 10
# cause: The instance is passed automatically as the first argument, and the method has no self parameter for it.
# cause-line: 7
# mentions: \bself\b|instance|object && automatic|implicit|first (argument|parameter)|\bkm\b|(no|without|missing|lacks?|forg\w+) (a |the )?.?self\b
class Converter:
    def to_miles(km):
        return round(km * 0.621, 1)

print(Converter().to_miles(10))
