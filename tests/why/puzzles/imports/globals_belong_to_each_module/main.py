# asks: I set VERBOSE to True, so why does the function still see False?
# surprise: 9
# cause: Each module has its own globals: main set its own VERBOSE, and the function reads the one in the module where it was defined.
# cause-line: 8,worker.py:1,worker.py:4
# mentions: VERBOSE|global && own (global|namespace|variable|.?VERBOSE)|separate|different (variable|module|namespace)|where it (was|is) defined|(each|per).module|worker(\.py)?.?('s|\.VERBOSE)|two (\w+ )?(variables|names)|(in|of) (module )?.?worker
from worker import run

VERBOSE = True
print(run("resize"))
