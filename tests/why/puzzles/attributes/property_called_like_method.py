# asks: duration is defined with def, so why is a float "not callable"?
# surprise: 20
# cause: duration is a property, so reading it already runs it, and the parentheses then call the float it returned.
# cause-line: 11,12,20
# mentions: property
class Recording:
    def __init__(self, samples, rate):
        self.samples = samples
        self.rate = rate

    @property
    def duration(self):
        return self.samples / self.rate

    def is_stereo(self):
        return False

def caption(recording):
    kind = "stereo" if recording.is_stereo() else "mono"
    return f"{recording.duration()} s, {kind}"

print(caption(Recording(88200, 44100)))
