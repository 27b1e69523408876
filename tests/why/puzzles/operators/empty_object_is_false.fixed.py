class Recorder:
    def __init__(self):
        self.events = []

    def __len__(self):
        return len(self.events)

    def note(self, event):
        self.events.append(event)

def brew(cups, recorder=None):
    if recorder is not None:
        recorder.note(f"brewed {cups}")
    return cups * 250

recorder = Recorder()
water = brew(2, recorder)
print(recorder.events)  # here
