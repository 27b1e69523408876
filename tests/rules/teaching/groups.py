# python: >=3.11
# except* splits a group, wraps a bare exception, and merges what its handlers raise.
def attempt(error, fails=False):
    try:
        if error:
            raise error
    except* KeyError as keys:
        print("keys", keys.message, keys.exceptions)
        if fails:
            raise TypeError("from a handler") from None
    except* (LookupError, OSError):
        print("others")
    else:
        print("nothing")
    finally:
        print("finally")


def group():
    return ExceptionGroup("top", [KeyError(1), ExceptionGroup("sub", [OSError(2), ValueError(3)])])


for fails in False, True:
    for error in None, KeyError(0), ValueError(0), group(), group().subgroup(KeyError):
        try:
            attempt(error, fails)
        except Exception as escaped:
            print("escaped", repr(escaped))
