# asks: I gave the level only once, so why does it get multiple values?
# surprise: 12
# cause: partial supplies level by keyword, and the positional argument also fills level, the first parameter.
# cause-line: 8,11,12
# mentions: position|first (parameter|argument) && keyword|partial|by name|level=
from functools import partial

def log(level, message):
    return f"[{level}] {message}"

warn = partial(log, level="WARN")
print(warn("disk nearly full"))
