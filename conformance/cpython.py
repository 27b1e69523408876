"""The running CPython's own test suite."""

import subprocess
import sys
from fnmatch import fnmatch

from .unit import Unit

LANGUAGE = """
    asyncgen augassign binop bool class compare contains coroutines decorators descr descrtut
    dictcomps dynamic except_star exception_group exception_variations exceptions extcall fstring
    funcattrs generator_stop generators genericclass genexps global grammar index iter
    keywordonlyarg listcomps metaclass named_expressions opcodes operator patma positional_only_arg
    property raise richcmp scope setcomps slice subclassinit super type_aliases type_annotations
    type_params unary unpack unpack_ex with yield_from
""".split()  # noqa: SIM905

LEFT_OUT = {
    "needs a network": (
        "test_smtpnet",
        "test_urllib2net",
        "test_urllibnet",
        "test_syslog",  # It writes to the system's log service.
    ),
    "needs a display": ("test_idle", "test_tkinter", "test_ttk"),
    "waits minutes for child processes": (
        "test_concurrent_futures.test_as_completed",
        "test_concurrent_futures.test_deadlock",
        "test_concurrent_futures.test_process_pool",
        "test_concurrent_futures.test_shutdown",
        "test_concurrent_futures.test_wait",
        "test_gdb*",
        "test_multiprocessing_fork.test_manager",
        "test_multiprocessing_fork.test_processes",
        "test_multiprocessing_forkserver*",
        "test_multiprocessing_spawn*",
        "test_regrtest",
        "test_venv",
    ),
}

# A network namespace does not confine these kinds of socket, which reach a virtual machine's host.
UNCONFINED_TESTS = ("VSOCK", "HyperV")


def everything() -> list[Unit]:
    patterns = [pattern for group in LEFT_OUT.values() for pattern in group]
    return [unit for unit in installed() if not any(fnmatch(unit.name, p) for p in patterns)]


def language() -> list[Unit]:
    return [unit for unit in installed() if unit.name.removeprefix("test_") in LANGUAGE]


def installed() -> list[Unit]:
    command = [sys.executable, "-m", "test", "--list-tests"]
    listing = subprocess.run(command, capture_output=True, text=True)
    if listing.returncode or not listing.stdout:
        raise SystemExit(f"{sys.executable} was installed without its test suite")
    include = (*sorted(sys.stdlib_module_names), "test")
    names = [name.removeprefix("test.") for name in listing.stdout.split()]
    return [
        Unit(name, "unittest", (f"test.{name}",), include, left_out=UNCONFINED_TESTS)
        for name in names
    ]
