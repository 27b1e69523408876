import functools

def quiet(function):
    @functools.wraps(function)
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
print(list(commands))  # here
