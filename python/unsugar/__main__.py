"""The unsugar command."""

import _signal  # type: ignore[import-not-found]  # `signal` takes milliseconds to import.
import os
import sys

from unsugar import _native


def main() -> int:
    # Python's own handler would wait for the native code to return.
    if _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    status = _native.command(sys.argv[1:])
    return status if isinstance(status, int) else _start_afresh()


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
