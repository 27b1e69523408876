# asks: __init__ sets self.unit, so why is it missing?
# surprise: 20
# cause: The parent's __init__ calls the overridden heading before the subclass's __init__ has assigned unit.
# cause-line: 9,16,17
# mentions: before|\byet\b|too early|after|later && __init__|super|constructor
class Column:
    def __init__(self, name):
        self.name = name
        self.width = len(self.heading())

    def heading(self):
        return self.name.title()

class MeasureColumn(Column):
    def __init__(self, name, unit):
        super().__init__(name)
        self.unit = unit

    def heading(self):
        return f"{self.name.title()} ({self.unit})"

columns = [Column("city"), MeasureColumn("rain", "mm")]
print([column.width for column in columns])
