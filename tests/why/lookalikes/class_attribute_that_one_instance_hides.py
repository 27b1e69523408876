class Cfg:
    level = 1
    @classmethod
    def set(cls, v):
        cls.level = v
a = Cfg(); b = Cfg()
b.level = 7
Cfg.set(3)
print(a.level)
# never: all instances share
