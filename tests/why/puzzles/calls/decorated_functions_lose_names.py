# asks: I listed two commands, so why is there one, called wrapper?
# surprise: 20
# cause: The decorator replaces each function with its inner wrapper, and without functools.wraps both have that __name__.
# cause-line: 7,9,11,15
# mentions: wraps|decorat|@?quiet && wrapper|__name__
def quiet(function):
    def wrapper():
        return function().lower()
    return wrapper

@quiet
def start():
    return "STARTED"

@quiet
def stop():
    return "STOPPED"

commands = {command.__name__: command for command in (start, stop)}
print(list(commands))
