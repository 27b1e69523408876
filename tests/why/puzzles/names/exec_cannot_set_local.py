# asks: exec ran the assignment, so why is speed unchanged?
# surprise: 11
# cause: Inside a function exec assigns into a copy of the locals, so the real local variable is not changed.
# cause-line: 8
# mentions: exec\b && \blocals?\b|copy|snapshot|namespace
def configure(statement):
    speed = 1
    exec(statement)
    return speed

print(configure("speed = 5"))
