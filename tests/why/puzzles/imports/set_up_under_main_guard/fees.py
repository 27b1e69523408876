def fee(amount):
    return amount * RATE

if __name__ == "__main__":
    RATE = 2
