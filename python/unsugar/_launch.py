"""The script that a fresh interpreter is given for `unsugar run` and `unsugar explain`."""

import sys

if __name__ == "__main__":
    # Look for this very package, and not among its own modules, where `operator` is ours.
    _path = sys.path[:]
    sys.path[:] = [__file__[: -len("/unsugar/_launch.py")] or "/"]
    import unsugar._native  # noqa: F401

    sys.path[:] = _path
    from unsugar._run import start

    start()
