def connect(timeout=30):
    return timeout * 1000  # here

def fetch(timeout=30):
    return connect(timeout)

print(fetch())
