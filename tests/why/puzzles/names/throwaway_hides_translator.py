# asks: _ is my translation function, so why is a str not callable?
# surprise: 15
# cause: Unpacking into _ rebinds it like any other name, which replaced the function with a string.
# cause-line: 8,19
# mentions: shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|no longer|unpack && \b_\b|underscore
PHRASES = {"Welcome": "Croeso", "Goodbye": "Hwyl"}

def _(text):
    return PHRASES.get(text, text)

def greeting(user):
    return f"{_('Welcome')}, {user}"

def farewell(user):
    return f"{_('Goodbye')}, {user}"

print(greeting("visitor"))
address = "nia@museum.test"
user, _, domain = address.partition("@")
print("signed in at", domain)
print(farewell(user))
