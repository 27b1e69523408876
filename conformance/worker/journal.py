"""The worker's record of what happened, written as it happens so that a crash loses nothing."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from os import getpid, write  # Bound now, since tests patch them.
from types import ModuleType

DETAIL_LIMIT = 3000


class Journal:
    """Writes one tuple a line, as a Python literal."""

    def __init__(
        self,
        path: str,
        done: Iterable[str],
        left_out: Iterable[str],
        include: Iterable[str],
        early: Mapping[str, object],
    ) -> None:
        self._done = frozenset(done)
        self._left_out = tuple(left_out)
        self._include = frozenset(include)
        self._early = early
        self._descriptor = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self._process = getpid()
        self._names: Counter[str] = Counter()

    def unique(self, name: str) -> str:
        """Numbers the tests that share a name, such as one for each implementation."""
        self._names[name] += 1
        return name if self._names[name] == 1 else f"{name}#{self._names[name]}"

    def is_pending(self, test: str) -> bool:
        return test not in self._done and not any(part in test for part in self._left_out)

    def start(self, test: str) -> None:
        self._write("start", test)

    def outcome(self, test: str, outcome: str, detail: str = "") -> None:
        self._write("outcome", test, outcome, detail[-DETAIL_LIMIT:])

    def survey_modules(self) -> None:
        """Notes, for each included module that is loaded, whether it binds the runtime."""
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] not in self._include or not isinstance(module, ModuleType):
                continue
            namespace = object.__getattribute__(module, "__dict__")
            file = namespace.get("__file__")
            if isinstance(file, str) and file.endswith(".py") and os.path.isfile(file):
                if any(map(binds_runtime, list(namespace.items()))):
                    state = "rewritten"
                else:
                    state = "early" if module in self._early.values() else "plain"
                self._write("module", namespace.get("__name__", name), state, file)

    def finish(self) -> None:
        self.survey_modules()
        self._write("finished")

    def _write(self, *record: str) -> None:
        if getpid() == self._process:  # Not from a child that a test forked.
            write(self._descriptor, f"{record!a}\n".encode())


def binds_runtime(item: tuple[object, object]) -> bool:
    name, value = item
    return str(name).rstrip("0123456789") == "_op" and hasattr(value, "build_list")
