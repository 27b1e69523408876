import functools

calls = {}

def counted(function):
    @functools.wraps(function)
    def wrapper(*args):
        name = function.__name__
        calls[name] = calls.get(name, 0) + 1
        return function(*args)
    return wrapper

@counted
def greet(name):
    return f"welcome, {name}"

for visitor in ("Edda", "Finn"):
    print(greet(visitor))  # here
print(calls)
