# asks: Only "admin" is reserved, so why is "min" refused?
# surprise: 20
# cause: ("admin") without a comma is just a string, not a tuple, so in does a substring test.
# cause-line: 6,14
# mentions: comma|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,10}tuple|substring && \bstrs?\b|string|\btext\b|substring
RESERVED = ("admin")
TAKEN = {"zed", "yan"}

def problem_with(name):
    if len(name) < 3:
        return "too short"
    if name in TAKEN:
        return "already taken"
    if name in RESERVED:
        return "reserved"
    return None

wanted = "min"
problem = problem_with(wanted)
print(wanted, "is", problem or "free")
