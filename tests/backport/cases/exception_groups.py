# python: >=3.11
import builtins


class Several(ExceptionGroup):
    pass


def fail(error: BaseExceptionGroup | None):
    raise error


try:
    try:
        fail(ExceptionGroup("all", [KeyError(1), OSError(2), ValueError(3)]))
    except* (KeyError, OSError) as group:  # two kinds
        print(repr(group.exceptions), isinstance(group, ExceptionGroup))
except builtins.ExceptionGroup as rest:
    match rest:
        case ExceptionGroup(exceptions=[ValueError() as only]):
            print(repr(only))

print(issubclass(Several, BaseExceptionGroup), "ExceptionGroup" in globals())


def shadowed(ExceptionGroup):
    return ExceptionGroup


print(shadowed(1))
