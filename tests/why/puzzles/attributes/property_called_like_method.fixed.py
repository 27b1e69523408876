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
    return f"{recording.duration} s, {kind}"  # here

print(caption(Recording(88200, 44100)))
