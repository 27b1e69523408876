"""Decorates a class before its statement binds the name, by standing in for its metaclass."""

from __future__ import annotations

from typing import Any

from .objects import _has, _missing, _type_name


def _most_derived(metaclass: Any, bases: tuple[Any, ...]) -> Any:
    for base in bases:
        if type.__subclasscheck__(metaclass, type(base)):
            metaclass = type(base)
        elif not type.__subclasscheck__(type(base), metaclass):
            raise TypeError(
                "metaclass conflict: the metaclass of a derived class must be a "
                "(non-strict) subclass of the metaclasses of all its bases"
            )
    return metaclass


def _check_class_cell(cell: Any, name: str, cls: type) -> None:
    try:
        held = cell.cell_contents
    except ValueError:
        held = _missing
    if held is _missing:
        raise RuntimeError(
            f"__class__ not set defining {name!r} as {cls!r}. "
            "Was __classcell__ propagated to type.__new__?"
        )
    if held is not cls:
        raise TypeError(f"__class__ set to {held!r} defining {name!r} as {cls!r}")


class _Decorators:
    """Stands in for the metaclass of a decorated class."""

    def __init__(self, *decorators: Any) -> None:
        self.decorators = list(decorators)
        self.metaclass: Any = None
        self.keywords: dict[str, Any] = {}
        self.displaced: tuple[Any, Any] | None = None

    def __prepare__(self, name: str, bases: tuple[Any, ...]) -> Any:
        self.metaclass = self.keywords.pop("metaclass", type(bases[0]) if bases else type)
        is_class = issubclass(type(self.metaclass), type)
        if is_class:
            self.metaclass = _most_derived(self.metaclass, bases)
        prepare = getattr(self.metaclass, "__prepare__", _missing)
        namespace = {} if prepare is _missing else prepare(name, bases, **self.keywords)
        if is_class and not _has(namespace, "__getitem__"):
            raise TypeError(
                f"{_type_name(self.metaclass)}.__prepare__() must return a mapping, "
                f"not {_type_name(type(namespace))}"
            )
        return namespace

    def __call__(self, name: str, bases: tuple[Any, ...], namespace: Any) -> Any:
        is_dict = issubclass(type(namespace), dict)
        cell = dict.get(namespace, "__classcell__") if is_dict else None
        cls = result = self.metaclass(name, bases, namespace, **self.keywords)
        self.metaclass, self.keywords = None, {}
        if cell is not None and issubclass(type(cls), type):
            _check_class_cell(cell, name, cls)
        while self.decorators:
            result = self.decorators.pop()(result)
        if result is cls or not issubclass(type(result), type):
            return result
        if cell is None and type(namespace) is not dict:
            try:
                cell = namespace["__classcell__"]
            except KeyError:
                return result
        if cell is not None:
            self.displaced = cell, cell.cell_contents
            cell.cell_contents = result
        return result


class_decorators = _Decorators


def decorating(*held: _Decorators, **keywords: Any) -> dict[str, Any]:
    (stand_in,) = held  # Unnamed, as a class may have a keyword of any name.
    stand_in.keywords = keywords
    return {"metaclass": stand_in}


def decorated(held: _Decorators) -> None:
    if held.displaced is not None:
        cell, cls = held.displaced
        cell.cell_contents, held.displaced = cls, None
