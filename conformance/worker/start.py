"""Runs one unit of tests in a fresh interpreter: `python -S start.py JOB_FILE`.

Whatever is imported before the hook is installed cannot be rewritten, so this file
imports only built-in modules at the top, and reads its job as a Python literal.
"""

import posix
import sys


def main() -> None:
    # So that the runner can end its children too. A new session would escape the caller's `nice`.
    posix.setpgid(0, 0)
    with open(sys.argv.pop(), "rb") as file:
        job = eval(file.read(), {})

    if job["build"]:
        sys.path.append(job["build"])
        import unsugar

        unsugar.install(include=job["include"], select=job["select"])
    early = dict(sys.modules)

    sys.path[0] = job["project"]
    from conformance.worker.journal import Journal

    if job["framework"] == "pytest":
        from conformance.worker.with_pytest import run
    else:
        from conformance.worker.with_unittest import run
    del sys.path[0]

    if job["isolated"]:
        bring_up_loopback()
    journal = Journal(job["journal"], job["done"], job["left_out"], job["include"], early)
    run(job["arguments"], journal)
    journal.finish()


def bring_up_loopback() -> None:
    """A new network namespace has one interface, and it is down."""
    import _socket
    import fcntl

    set_interface_flags, up = 0x8914, 1
    request = b"lo".ljust(16, b"\0") + up.to_bytes(2, sys.byteorder).ljust(24, b"\0")
    handle = _socket.socket()
    fcntl.ioctl(handle.fileno(), set_interface_flags, request)
    handle.close()


if __name__ == "__main__":
    main()
