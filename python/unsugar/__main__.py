"""The unsugar command."""

import _signal  # type: ignore[import-not-found]  # `signal` takes milliseconds to import.
import os
import sys

from unsugar import _native


def main() -> int:
    # Python's own handler would wait for the native code to return.
    is_default = _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler
    if is_default:
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    request = _native.command(sys.argv[1:])
    if isinstance(request, int):
        return request
    if not _is_watched():
        return _start_afresh()
    if is_default:
        _signal.signal(_signal.SIGINT, _signal.default_int_handler)
    from unsugar._run import run_here

    run_here(request)
    return 0


def _is_watched() -> bool:
    """Whether a tool such as coverage.py or a profiler is here, which a new process would lose."""
    if sys.version_info >= (3, 12) and any(map(sys.monitoring.get_tool, range(6))):
        return True
    return sys.gettrace() is not None or sys.getprofile() is not None


def _start_afresh() -> int:
    """Hand over to an interpreter that has imported nothing yet."""
    launcher = os.path.join(os.path.dirname(__file__), "_launch.py")
    flags = _native.interpreter_flags(sys.orig_argv[1:])
    command = [sys.executable, *flags, launcher, *sys.argv[1:]]
    _undo_locale_coercion()
    if sys.platform == "win32":
        import subprocess

        _signal.signal(_signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    os.execv(sys.executable, command)


def _undo_locale_coercion() -> None:
    """Python turns the C locale into UTF-8 mode and LC_CTYPE; a child would get only the second."""
    chosen = "utf8" in sys._xoptions or os.environ.get("PYTHONUTF8") or os.environ.get("LC_ALL")
    if (
        sys.version_info < (3, 15)
        and sys.flags.utf8_mode
        and not chosen
        and "LC_CTYPE" in os.environ
    ):
        os.environ["LC_CTYPE"] = "C"


if __name__ == "__main__":
    sys.exit(main())
