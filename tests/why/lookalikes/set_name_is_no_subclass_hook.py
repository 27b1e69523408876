names = []
class Column:
    def __set_name__(self, owner, name): names.append(name)
class Film:
    year = Column()
print(names)
# never: subclass
