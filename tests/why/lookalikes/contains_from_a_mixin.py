from collections.abc import Sequence
class Hand(Sequence):
    def __len__(self): return 1
    def __getitem__(self, index): return ["ace"][index]
    def __iter__(self): return iter(["ace"])
print("king" in Hand())
# never: no `__contains__`
