# asks: I imported datetime, so why does it have no attribute timedelta?
# surprise: 13
# cause: The star import brought in the class datetime from helpers, which replaced the module of the same name.
# cause-line: 7,helpers.py:1
# mentions: datetime && class && shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|(not|rather than|instead of) the module|same name
import datetime
from helpers import *

LOAN_DAYS = 21

def due_date(borrowed):
    start = parse_day(borrowed)
    return start + datetime.timedelta(days=LOAN_DAYS)

loans = {"Atlas": "2023-04-02", "Fables": "2023-04-11"}
for title, day in loans.items():
    print(title, due_date(day))
