class Options:
    def __init__(self, **values):
        self.values = values

    def __getattr__(self, name):
        if name not in self.values:
            raise AttributeError(name)
        return self.values[name]

options = Options(timeout=5)
print(hasattr(options, "proxy"))  # here
