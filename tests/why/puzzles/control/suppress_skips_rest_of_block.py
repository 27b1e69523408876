# asks: I suppressed the KeyError, so why is the pin still in the record?
# surprise: 21
# cause: The KeyError for the missing key ended the with block, and suppress resumes after the block, so the later del never ran.
# cause-line: 10,11
# mentions: suppress|KeyError && skip|rest of|remaining|never (ran|run|reach|execut)|(not|n't) (run|reach|execut)|ended|abandon|left the|after the (with )?block
from contextlib import suppress

def public_view(record):
    view = dict(record)
    with suppress(KeyError):
        del view["password"]
        del view["pin"]
    return view

RECORDS = [
    {"name": "Ivo", "password": "reed", "pin": 1111},
    {"name": "Jun", "pin": 2222},
]

views = [public_view(record) for record in RECORDS]
print(views)
