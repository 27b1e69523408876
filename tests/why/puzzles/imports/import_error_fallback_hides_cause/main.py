# asks: fancy.py is right here, so why does the program use the plain fallback?
# surprise: 15
# cause: fancy itself imports a module that does not exist, and the except ImportError swallowed that inner failure.
# cause-line: 7,8,fancy.py:1
# mentions: colour_tabels|(inner|nested|its own|inside .?fancy|fancy.{0,10} itself).{0,30}import && caught|catch|swallow|except|handl|hid
try:
    from fancy import decorate
except ImportError:
    def decorate(text):
        return text

def heading(words):
    return decorate(" ".join(words))

print(heading(["total"]))
