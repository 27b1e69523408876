# python: >=3.10
# While its decorators run, a definition's name keeps what it held, however it came to hold it.
def show(definition):
    print(definition.__name__, "was", globals().get(definition.__name__))
    return definition

globals()["Planted"] = "planted"
@show
class Planted:
    pass

@show
class Early:
    globals()["Early"] = "set by the body"

@show
def function():
    return "_function0"
print(function(), function.__qualname__)
