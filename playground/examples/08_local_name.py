# A global that cannot be read
visits = 0


def visit():
    visits += 1
    return visits


print(visit())
