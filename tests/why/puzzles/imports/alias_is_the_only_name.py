# asks: I imported datetime, so why is it not defined?
# surprise: 9
# cause: An import with an alias binds only the alias.
# cause-line: 6
# mentions: only && dt
import datetime as dt

def new_year(year):
    return datetime.date(year, 1, 1)

print(new_year(2030))
