# asks: I imported parse for dates, so why do I get a list of cells?
# surprise: 14
# cause: The second import binds the same name parse, replacing the one imported from dates.
# cause-line: 6,7
# mentions: shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|same name|(second|later|last) import && tables|import
from dates import parse
from tables import parse, render

def first_day(text):
    return parse(text)

sheet = render([["opened", "2022-08-15"]])
opened = first_day("2022-08-15")
print(opened)
