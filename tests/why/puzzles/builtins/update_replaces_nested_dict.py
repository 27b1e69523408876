# asks: I changed only the port, so where has the host gone?
# surprise: 11
# cause: update replaces the whole value of a key, and does not merge nested dicts.
# cause-line: 8
# mentions: replac && shallow|nested
def configure(overrides):
    config = {"db": {"host": "local", "port": 1}}
    config.update(overrides)
    return config

print(configure({"db": {"port": 2}})["db"]["host"])
