# asks: My round only adds a default to the built-in one, so why does it never finish?
# surprise: 9
# cause: The def named round shadows the built-in, so the call inside it finds the new function and calls itself.
# cause-line: 6,7
# mentions: built-?in && shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|itself|instead of|rather than
def round(amount, places=2):
    return round(amount, places)

print(round(3.14159))
