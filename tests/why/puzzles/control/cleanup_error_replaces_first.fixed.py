class Link:
    def send(self, text):
        return len(text)

    def close(self):
        pass

def connect(station):
    if station != "base":
        raise ConnectionError(station)
    return Link()

def report(station, text):
    link = None
    try:
        link = connect(station)
        return link.send(text)
    finally:
        if link is not None:  # here
            link.close()

try:
    report("summit", "all well")
except ConnectionError:
    print("will try later")
