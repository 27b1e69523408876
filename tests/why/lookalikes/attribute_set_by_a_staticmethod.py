class C:
    @staticmethod
    def mark(item): item.seen = True
print(C().seen)
# never: for this instance
