"""`lazy import`."""

from __future__ import annotations

from _thread import get_ident
from typing import Any

from ..interpreter import _sys


def lazy_imports(namespace: dict[str, Any]) -> Any:
    """Call the result to declare an import, and read the name from it to use one."""
    statements: dict[str, list[str]] = {}
    loading = set()

    def load(name: str) -> Any:
        if name not in statements and name not in namespace:
            raise AttributeError(name)
        if name not in namespace:
            bound: dict[str, Any] = {}
            loading.add((name, get_ident()))
            try:
                exec("\n".join(statements[name]), namespace, bound)
            finally:
                loading.discard((name, get_ident()))
            namespace[name] = bound[name]
        return namespace[name]

    class Attribute:
        """For other modules. Once the name is bound, that comes first."""

        def __init__(self, key: str) -> None:
            self.key = key

        def __get__(self, instance: Any, owner: Any) -> Any:
            # `from . import name` asks the package before it imports its module.
            if instance is None or (self.key, get_ident()) in loading:
                raise AttributeError(self.key)
            return load(self.key)

    module: Any = _sys.modules.get(namespace.get("__name__", ""))
    base: Any = type(module or _sys)
    listing = {"__dir__": lambda self: list(set(base.__dir__(self)) | set(statements))}
    own_class = type("module", (base,), dict(listing, __module__="builtins"))
    if getattr(module, "__dict__", None) is namespace:
        module.__class__ = own_class

    def declare(self: Any, name: str, statement: str) -> None:
        statements.setdefault(name, []).append(statement)
        namespace.pop(name, None)
        setattr(own_class, name, Attribute(name))

    members = {"__call__": declare, "__getattr__": lambda self, name: load(name)}
    return type("LazyImports", (), members)()
