class Base:
    def __init__(self):
        self.items = []
class Kid(Base):
    items = [1, 2]
print(len(Kid().items))
# says: shadows the class attribute `Kid.items`
