# asks: I can read stop.minute, so why can't I set it?
# surprise: 11
# cause: A namedtuple is an immutable tuple, so its fields are read-only; _replace makes a changed copy.
# cause-line: 8,10,11
# mentions: tuple && immutable|read.only|_replace|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}(chang|modif|assign)
from collections import namedtuple

Stop = namedtuple("Stop", "name minute")

stop = Stop("Harbour", 12)
stop.minute += 5
print(stop)
