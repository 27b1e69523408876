# asks: I set the timeout to 60, so why is it still 5?
# surprise: 20
# cause: With a colon the line is an annotation, not an assignment, so nothing is stored.
# cause-line: 13
# mentions: annotat|type hint|colon
def base_options():
    return {"timeout": 5, "retries": 1, "verify": True}

def options_for(network):
    options = base_options()
    if network == "satellite":
        options["retries"] = 4
        options["timeout"]: 60
    elif network == "office":
        options["verify"] = False
    return options

chosen = options_for("satellite")
del chosen["verify"]
print(chosen)
