class Column:
    def __init__(self, name):
        self.name = name
        self.width = len(self.heading())

    def heading(self):
        return self.name.title()

class MeasureColumn(Column):
    def __init__(self, name, unit):
        self.unit = unit
        super().__init__(name)

    def heading(self):
        return f"{self.name.title()} ({self.unit})"  # here

columns = [Column("city"), MeasureColumn("rain", "mm")]
print([column.width for column in columns])
