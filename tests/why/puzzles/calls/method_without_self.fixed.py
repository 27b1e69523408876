class Converter:
    def to_miles(self, km):
        return round(km * 0.621, 1)

print(Converter().to_miles(10))  # here
