# asks: area worked the first time, so why is it not callable the second time?
# surprise: 10
# cause: The first result was assigned to the name area, which replaced the function.
# cause-line: 10
# mentions: shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|no longer|assigned to .{0,12}area && function|\bdef\b
def area(width, depth):
    return width * depth

for room in [(3, 4), (5, 2)]:
    area = area(*room)
    print(area)
