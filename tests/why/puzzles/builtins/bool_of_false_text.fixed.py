import configparser

SETTINGS = """
[site]
name = Seed Swap
maintenance = False
"""

def load(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    site = parser["site"]
    return {"name": site["name"], "maintenance": site.getboolean("maintenance")}

def banner(settings):
    state = "closed for repairs" if settings["maintenance"] else "open"
    return f"{settings['name']} is {state}"

print(banner(load(SETTINGS)))  # here
