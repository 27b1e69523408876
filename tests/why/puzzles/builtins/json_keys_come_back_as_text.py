# asks: Locker 12 was saved, so why is it a KeyError after loading?
# surprise: 19
# cause: JSON object keys are always strings, so the int key 12 came back as "12".
# cause-line: 16,19,23
# mentions: \bstrs?\b|string|\btext\b|['"]12['"] && \bint\b|integer|number|json|type
import json

class Lockers:
    def __init__(self, holders=None):
        self.holders = holders or {}

    def assign(self, number, name):
        self.holders[number] = name

    def dump(self):
        return json.dumps(self.holders)

    def holder(self, number):
        return self.holders[number]

gym = Lockers()
gym.assign(12, "Sol")
restored = Lockers(json.loads(gym.dump()))
print(restored.holder(12))
