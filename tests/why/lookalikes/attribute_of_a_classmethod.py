class C:
    @classmethod
    def setup(cls): cls.db = 1
print(C.db)
# never: instance attribute
