# asks: __init__ creates self.changes, so why is it missing?
# surprise: 13
# cause: __setattr__ runs for every assignment, including self.name in __init__, which comes before self.changes exists.
# cause-line: 8,10,12,13
# mentions: __setattr__ && before|\byet\b|every (attribute )?assignment|later|too early
class Profile:
    def __init__(self, name, city):
        self.name = name
        self.city = city
        self.changes = []

    def __setattr__(self, field, value):
        self.changes.append(field)
        object.__setattr__(self, field, value)

    def is_dirty(self):
        return bool(self.changes)

profile = Profile("Wren", "Porto")
profile.city = "Braga"
print(profile.is_dirty())
