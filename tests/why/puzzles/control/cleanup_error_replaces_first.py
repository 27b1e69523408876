# asks: I catch ConnectionError, so why does the program die with an AttributeError?
# surprise: 24
# cause: connect raised ConnectionError so link stayed None, and the finally block then raised a new error that replaced it.
# cause-line: 15,19,21,23,24
# mentions: ConnectionError|connect\b && finally|clean.?up|replac|mask|(still|stayed|remained|left) .{0,10}None|never (assigned|ran|finished|completed)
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
        link.close()

try:
    report("summit", "all well")
except ConnectionError:
    print("will try later")
