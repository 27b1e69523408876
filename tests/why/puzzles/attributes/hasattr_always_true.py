# asks: There is no proxy option, so why does hasattr say there is?
# surprise: 14
# cause: __getattr__ returns None for any unknown name instead of raising AttributeError, so hasattr is always True.
# cause-line: 10,11
# mentions: __getattr__ && None|AttributeError|(any|every|all) (\w+ )?(name|attribute)|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,10}rais
class Options:
    def __init__(self, **values):
        self.values = values

    def __getattr__(self, name):
        return self.values.get(name)

options = Options(timeout=5)
print(hasattr(options, "proxy"))
