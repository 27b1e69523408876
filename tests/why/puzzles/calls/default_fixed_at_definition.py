# asks: I changed the language before calling, so why is the greeting still in English?
# surprise: 13
# cause: A default is evaluated once, when the def runs, so it kept the value LANGUAGE had then.
# cause-line: 9
# mentions: default && \bonce\b|(when|at) .{0,40}(defined|definition|\bdef\b)|definition time|one time|\bold\b|earlier|before
LANGUAGE = "en"
GREETINGS = {"en": "Hello", "it": "Ciao"}

def greet(name, language=LANGUAGE):
    return f"{GREETINGS[language]}, {name}"

LANGUAGE = "it"
print(greet("Remy"))
