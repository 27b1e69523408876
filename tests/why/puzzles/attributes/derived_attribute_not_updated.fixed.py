class Member:
    def __init__(self, first, last):
        self.first = first
        self.last = last

    @property
    def full(self):
        return f"{self.first} {self.last}"

member = Member("Odile", "Marsh")
member.last = "Fenn"
print(member.full)  # here
