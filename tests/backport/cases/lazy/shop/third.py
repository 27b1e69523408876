print("third")


class Item:
    pass


def price(item):
    return 2
