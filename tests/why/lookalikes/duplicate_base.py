class Base: pass
class Twice(Base, Base): pass
# never: its subclass
