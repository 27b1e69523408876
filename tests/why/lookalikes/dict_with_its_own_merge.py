class Deep(dict):
    def __or__(self, other):
        return Deep({key: {**self[key], **other[key]} for key in self})
print(Deep(db={"host": 1}) | {"db": {"port": 2}})
# never: later one wins
