# asks: The timeout has a default, so why is it None?
# surprise: 7
# cause: None was passed, and a default is used only for an argument that is left out.
# cause-line: 10
# mentions: None && default && left out|omit
def connect(timeout=30):
    return timeout * 1000

def fetch(timeout=None):
    return connect(timeout)

print(fetch())
