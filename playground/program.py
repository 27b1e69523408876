"""What the worker calls, inside Pyodide. Each function returns JSON.

One interpreter serves run after run, so each run puts back the modules as it found them.
"""

import asyncio
import atexit
import contextlib
import functools
import gc
import json
import linecache
import sys
import time
import traceback
import types
import warnings
from collections.abc import Iterator
from pathlib import Path

import unsugar
from unsugar import _reports, _why

NAME = "main.py"
SCRIPT = Path(NAME).absolute()

latest: _why.Session


class Loop(asyncio.BaseEventLoop):
    """For `asyncio.run`. The usual loop needs sockets, and Pyodide's cannot be waited for."""

    _selector = types.SimpleNamespace(select=lambda seconds: time.sleep(seconds or 0))

    def _process_events(self, events: None) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


asyncio.events._set_running_loop(None)
asyncio.run = functools.partial(asyncio.runners.run, loop_factory=Loop)


def run(source: str, recursion_limit: int, line: int | None) -> str:
    """Run it as `unsugar why main.py` does, with `--line` if there is one."""
    global latest
    SCRIPT.write_text(source, encoding="utf-8")
    linecache.clearcache()
    files = _reports.Files(str(SCRIPT).__eq__)
    latest = _why.Session(files, warnings_to_stderr, str(line) if line else None)
    try:
        code = latest.compiler().compile(source, str(SCRIPT)).code
    except SyntaxError as error:
        latest.stop()
        start = error.lineno or 1, error.offset or 1
        end = error.end_lineno or 1, error.end_offset or 1
        place = {"start": start, "end": end, "message": error.msg}
        return json.dumps({"problem": describe(error), "syntax": place})
    with fresh_main(recursion_limit):
        try:
            exec(code, vars(sys.modules["__main__"]))
        except BaseException as error:
            end_with(error)
        atexit._run_exitfuncs()
        latest.stop()
    return answer(None)


def ask(line: int) -> str:
    """Answer from the record of the latest run, unless that may have lost the line."""
    return json.dumps({"needsRun": True}) if latest.watch.has_gaps else answer(str(line))


def answer(line: str | None) -> str:
    try:
        report = latest.report(line=line)
    except ValueError as error:
        return json.dumps({"problem": f"{error}."})
    if report is None:
        return json.dumps({"problem": "The program could not be recorded."})
    return json.dumps({"page": report.render("html")})


def backport(source: str, target: str) -> str:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            code = unsugar.backport(source, target, filename=NAME)
        except SyntaxError as error:
            return json.dumps({"problem": describe(error)})
    return json.dumps(
        {"code": code, "warnings": [f"Line {it.lineno}: {it.message}" for it in caught]}
    )


def describe(error: SyntaxError) -> str:
    place = f" (line {error.lineno})" if error.lineno else ""
    return f"{type(error).__name__}: {error.msg}{place}"


def warnings_to_stderr(message: str, file: str, line: int) -> None:
    print(f"warning: line {line}: {message}", file=sys.stderr)


def end_with(error: BaseException) -> None:
    if isinstance(error, SystemExit) and error.code in (0, None):
        return
    latest.fail(error)
    if not isinstance(error, SystemExit):
        own = error.__traceback__
        traceback.print_exception(type(error), error, own and own.tb_next)
    elif not isinstance(error.code, int):
        print(error.code, file=sys.stderr)


@contextlib.contextmanager
def fresh_main(recursion_limit: int) -> Iterator[None]:
    modules = sys.modules.copy()
    saved = [(vars(it), vars(it).copy()) for it in modules.values() if type(it) is types.ModuleType]
    streams, usual_limit = (sys.stdout, sys.stderr), sys.getrecursionlimit()
    sys.modules["__main__"] = types.ModuleType("__main__")
    sys.modules["__main__"].__file__ = str(SCRIPT)
    sys.argv = [NAME]
    sys.setrecursionlimit(recursion_limit)
    try:
        with warnings.catch_warnings():
            yield
    finally:
        sys.setrecursionlimit(usual_limit)
        for namespace, contents in saved:
            namespace.update(contents)
            for name in namespace.keys() - contents.keys():
                del namespace[name]
        sys.modules.update(modules)
        for name in sys.modules.keys() - modules.keys():
            del sys.modules[name]
        gc.collect()
        for stream in streams:
            stream.flush()
