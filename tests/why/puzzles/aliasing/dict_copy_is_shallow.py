# asks: I changed a copy of the defaults, so why does production use the test port?
# surprise: 23
# cause: dict.copy is shallow, so the copy and DEFAULTS share the same inner database dict.
# cause-line: 12,15
# mentions: shallow|same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b|only .{0,30}(outer|top)
DEFAULTS = {
    "debug": False,
    "database": {"host": "db", "port": 5432},
}

def settings_for(stage):
    settings = DEFAULTS.copy()
    if stage == "test":
        settings["debug"] = True
        settings["database"]["port"] = 6000
    return settings

def address(settings):
    return "{host}:{port}".format(**settings["database"])

trial = settings_for("test")
live = settings_for("production")
print(address(live))
