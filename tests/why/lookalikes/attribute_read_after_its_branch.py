class C:
    def __init__(self, big):
        if big:
            self.size = 10
        print(self.size)
C(False)
# never: not got that far
