# asks: I passed in a recorder, so why was nothing recorded?
# surprise: 23
# cause: Recorder defines __len__, which returns 0, so the empty recorder counts as false.
# cause-line: 10,11,17
# mentions: __len__|length && fals[ey]y|falsy|(counts?|counted|treated|treats?|taken|considered|evaluates?|is|are|tests?) .{0,20}false
class Recorder:
    def __init__(self):
        self.events = []

    def __len__(self):
        return len(self.events)

    def note(self, event):
        self.events.append(event)

def brew(cups, recorder=None):
    if recorder:
        recorder.note(f"brewed {cups}")
    return cups * 250

recorder = Recorder()
water = brew(2, recorder)
print(recorder.events)
