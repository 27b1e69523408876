LANGUAGE = "en"
GREETINGS = {"en": "Hello", "it": "Ciao"}

def greet(name, language=None):
    return f"{GREETINGS[language or LANGUAGE]}, {name}"

LANGUAGE = "it"
print(greet("Remy"))  # here
