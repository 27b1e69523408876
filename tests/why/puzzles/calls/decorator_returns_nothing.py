# asks: greet is a function, so why is NoneType not callable?
# surprise: 22
# cause: The decorator never returns its wrapper, so the name greet was bound to None.
# cause-line: 10,12,17
# mentions: decorat|@?counted && (not|never|n't) return|no .?return|without (a |any )?.?return|missing .?return|(falls?|fell|ran|runs?) off|reach\w* (the|its) end|returns? nothing|return(s|ed) .?None|gave .{0,10}None
import functools

calls = {}

def counted(function):
    @functools.wraps(function)
    def wrapper(*args):
        name = function.__name__
        calls[name] = calls.get(name, 0) + 1
        return function(*args)

@counted
def greet(name):
    return f"welcome, {name}"

for visitor in ("Edda", "Finn"):
    print(greet(visitor))
print(calls)
