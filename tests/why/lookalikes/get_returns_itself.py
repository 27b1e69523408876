class Column:
    def __get__(self, instance, owner): return self
class Film:
    year = Column()
print(Film.year)
# never: Its getter
