from dataclasses import dataclass
from string.templatelib import Template

Number = int | float
type Many[T] = list[T]


@dataclass(kw_only=True)
class Record[T]:
    key: T | None = None


def render(template):
    return isinstance(template, Template), template.values


def fail():
    raise ExceptionGroup("both", [KeyError(), OSError()])
