import copy

DEFAULTS = {
    "debug": False,
    "database": {"host": "db", "port": 5432},
}

def settings_for(stage):
    settings = copy.deepcopy(DEFAULTS)
    if stage == "test":
        settings["debug"] = True
        settings["database"]["port"] = 6000
    return settings

def address(settings):
    return "{host}:{port}".format(**settings["database"])

trial = settings_for("test")
live = settings_for("production")
print(address(live))  # here
