# python: >=3.14
import typing

import plain
import store

print(plain.Named("a", key=1), plain.is_number(1.5), plain.is_number(""), store.render(t"{1}"))
print(typing.get_args(typing.get_type_hints(plain.Named)["key"]), store.Many.__module__)
try:
    store.fail()
except* (KeyError, OSError) as group:
    print(len(group.exceptions))
