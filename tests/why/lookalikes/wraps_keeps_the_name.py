import functools
def logged(function):
    @functools.wraps(function)
    def wrapper(): return function()
    return wrapper
@logged
def greet(): "Hello."
print(greet.__name__, greet.__doc__)
# never: wrapper
