from functools import partial

def log(level, message):
    return f"[{level}] {message}"

warn = partial(log, "WARN")
print(warn("disk nearly full"))  # here
