def configure(overrides):
    config = {"db": {"host": "local", "port": 1}}
    config["db"].update(overrides["db"])
    return config

print(configure({"db": {"port": 2}})["db"]["host"])  # here
