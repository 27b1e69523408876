class Profile:
    def __init__(self, name, city):
        object.__setattr__(self, "changes", [])
        self.name = name
        self.city = city

    def __setattr__(self, field, value):
        self.changes.append(field)  # here
        object.__setattr__(self, field, value)

    def is_dirty(self):
        return bool(self.changes)

profile = Profile("Wren", "Porto")
profile.city = "Braga"
print(profile.is_dirty())
