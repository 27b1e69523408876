from depot.errors import OutOfStock

def pick(item):
    raise OutOfStock(item)
