PHRASES = {"Welcome": "Croeso", "Goodbye": "Hwyl"}

def _(text):
    return PHRASES.get(text, text)

def greeting(user):
    return f"{_('Welcome')}, {user}"

def farewell(user):
    return f"{_('Goodbye')}, {user}"  # here

print(greeting("visitor"))
address = "nia@museum.test"
user, domain = address.split("@")
print("signed in at", domain)
print(farewell(user))
