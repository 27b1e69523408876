# asks: The setting says False, so why is maintenance mode on?
# surprise: 24
# cause: bool() of any non-empty string is True, whatever the text says.
# cause-line: 18
# mentions: non-?empty|not empty|only (the |an )?empty|any (\w+ )?(str|text) && \bstrs?\b|string|\btext\b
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
    return {"name": site["name"], "maintenance": bool(site["maintenance"])}

def banner(settings):
    state = "closed for repairs" if settings["maintenance"] else "open"
    return f"{settings['name']} is {state}"

print(banner(load(SETTINGS)))
