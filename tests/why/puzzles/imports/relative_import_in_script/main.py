# asks: tools.py is in the same folder, so why does the relative import fail?
# surprise: 6
# cause: A file run as a script is __main__ and belongs to no package, so a leading dot has nothing to be relative to.
# cause-line: 6
# mentions: script|__main__|run directly|__package__|top.level
from .tools import double

print(double(4))
