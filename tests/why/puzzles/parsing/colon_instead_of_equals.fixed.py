def base_options():
    return {"timeout": 5, "retries": 1, "verify": True}

def options_for(network):
    options = base_options()
    if network == "satellite":
        options["retries"] = 4
        options["timeout"] = 60
    elif network == "office":
        options["verify"] = False
    return options

chosen = options_for("satellite")
del chosen["verify"]
print(chosen)  # here
