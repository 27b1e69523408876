# python: >=3.12
# The bases of a generic class see its type parameters, and are evaluated in order.
def note(value):
    print("  evaluated", value)
    return value

def base(*parts):
    print("  base of", [getattr(part, "__qualname__", part) for part in parts])
    return type("Base", (), {"parts": parts, "__init_subclass__": lambda cls, **kw: print(kw)})

def make(outer):
    @note(lambda cls: cls)
    class Box[T, *Ts](note(None) or base(lambda: (T, outer), [T for _ in "a"]), *(() or []), k=T and Ts):
        pass
    return Box.parts[0](), Box.__type_params__
note = lambda value, show=print: (show("  evaluated", type(value).__name__), value)[1]
print(make("outer"))
