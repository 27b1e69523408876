from contextlib import suppress

def public_view(record):
    view = dict(record)
    with suppress(KeyError):
        del view["password"]
    with suppress(KeyError):
        del view["pin"]
    return view

RECORDS = [
    {"name": "Ivo", "password": "reed", "pin": 1111},
    {"name": "Jun", "pin": 2222},
]

views = [public_view(record) for record in RECORDS]
print(views)  # here
