# asks: I changed the surname, so why is the full name the old one?
# surprise: 14
# cause: full was computed once in __init__ and stored as a string, so it is not recomputed when last changes later.
# cause-line: 10,13
# mentions: \bonce\b|recomput|recalculat|snapshot|stale|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,20}(updat|follow|track)|before .{0,40}chang|at th(at|e) time && full|__init__
class Member:
    def __init__(self, first, last):
        self.first = first
        self.last = last
        self.full = f"{first} {last}"

member = Member("Odile", "Marsh")
member.last = "Fenn"
print(member.full)
