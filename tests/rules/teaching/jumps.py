# python: >=3.10
# Jumps are seen by no handler and no manager, and each finally runs once, in its place.
import dataclasses
import sys

total = 0


class Manager:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        print("exit", kind)


def search(rows, wanted):
    global total
    for row in rows:
        try:
            for item in row:
                total += 1
                if item is None:
                    continue
                elif item == wanted:
                    return row, item
                elif item < 0:
                    break
                print("passed", item)
            else:
                continue
            with Manager():
                break
        except:
            print("handler", sys.exc_info()[0])
            return
        finally:
            print("finally", sys.exc_info()[0])
    return ...


for wanted in 2, 4, 9:
    print(search([[1, None, 2], [3, -1, 4], [5]], wanted), total)
print(search([["x"]], 0))


def called_off():
    while True:
        try:
            try:
                break
            finally:
                raise KeyError("from finally")
        except KeyError as error:
            print(repr(error))
        return "the break was called off"


def overridden():
    try:
        try:
            raise OSError
        finally:
            print("inner")
    finally:
        return b"\u \377" rb"\n", True, False


print(called_off(), overridden())


@dataclasses.dataclass(frozen=True)
class Frozen(Exception):
    pass


for error, cause in (Frozen, KeyError), (OSError(1), None), (1, None), (OSError, 1):
    try:
        raise error from cause
    except Exception as caught:
        print(type(caught), repr(caught.__cause__), caught.__suppress_context__)


def define():
    global helper, Helper, json, total
    import json

    def helper():
        pass

    class Helper:
        pass

    del total


define()
print(helper.__qualname__, helper.__doc__, Helper, json.__name__, "total" in dir(sys.modules[__name__]))
