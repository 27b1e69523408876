import json

class Lockers:
    def __init__(self, holders=None):
        self.holders = holders or {}

    def assign(self, number, name):
        self.holders[number] = name

    def dump(self):
        return json.dumps(self.holders)

    def holder(self, number):
        return self.holders[number]  # here

gym = Lockers()
gym.assign(12, "Sol")
restored = Lockers({int(k): v for k, v in json.loads(gym.dump()).items()})
print(restored.holder(12))
