"""The runtime among threads, stacks and interpreters."""

import sys
import sysconfig

import pytest
from conftest import behaviour, command, python

# Each way of waiting is beneath other frames of the runtime's. The thread wakes during shutdown.
DAEMONS = """
    import itertools, threading, time

    def wait(*_):
        time.sleep(0.001)
        return 0

    class Slow:
        __contains__ = __add__ = __hash__ = __format__ = __enter__ = __exit__ = wait
        field = property(wait)

    class Dying:
        __del__ = wait

    def entering():
        with Slow():
            pass

    def replacing(box=[None]):
        box[0] = Dying()

    def draining():
        for _ in map(time.sleep, itertools.repeat(0.001)):
            pass

    def repeat(action):
        while True:
            action()

    actions = [lambda: 1 in Slow(), lambda: Slow() + 1, lambda: Slow() in {1}, lambda: Slow().field]
    for action in [*actions, entering, replacing, draining]:
        threading.Thread(target=repeat, args=[action], daemon=True).start()

    class Last:
        def __del__(self, sleep=time.sleep):
            sleep(0.1)

    time.last = Last()
    time.sleep(0.05)
    print("done")
"""


@pytest.mark.parametrize("how", [["run"], ["explain", "--output=report.txt"]], ids=lambda it: it[0])
def test_daemon_threads_inside_operations_at_exit(project, how):
    project({"main.py": DAEMONS})
    assert behaviour(command(*how, "main.py")) == behaviour(python("main.py")) == ("done\n", 0)


def test_a_daemon_thread_inside_the_import_hook_at_exit(project):
    main = """
        import sys, threading, time, unsugar, warnings
        inside = threading.Event()
        def wait(*_):
            inside.set()
            while True:
                time.sleep(0.001)
        class Last:
            def __del__(self, sleep=time.sleep):
                sleep(0.1)
        time.last = Last()
        warnings.showwarning = wait
        sys.dont_write_bytecode = True
        unsugar.install("noisy")
        threading.Thread(target=__import__, args=["noisy"], daemon=True).start()
        print(inside.wait(60))
    """
    project({"main.py": main, "noisy.py": "1 is 1"})
    assert behaviour(python("main.py")) == ("True\n", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a stack's size is fixed")
def test_a_stack_that_the_program_enlarges(project):
    main = """
        import resource, sys
        from unsugar.operator import neg

        class Endless:
            depth = 0
            def __neg__(self):
                self.depth += 1
                return neg(self)

        def run_away():
            try:
                neg(endless := Endless())
            except RecursionError:
                print(endless.depth)

        sys.setrecursionlimit(10**8)
        run_away()
        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        resource.setrlimit(resource.RLIMIT_STACK, (4 << 20, most))
        run_away()
    """
    project({"main.py": main})
    result = python("main.py", under=["sh", "-c", 'ulimit -S -s 192; exec "$@"', "sh"])
    assert result.returncode == 0, result.stderr
    before, after = map(int, result.stdout.split())
    # From 3.14, CPython itself keeps to the size that the stack had at first.
    assert after > 1.5 * before or sys.version_info >= (3, 14)


INTERPRETERS = """
    import _testcapi, sys
    ATTEMPT = '''
    try:
        from unsugar.operator import getattr, rename
    except ImportError:
        print("refused", flush=True)
    else:
        seen = {getattr(type("C", (), {"x": [WHO]})(), "x")[0] for _ in range(2000)}
        print(*seen, rename(lambda: 0, "renamed").__name__, flush=True)
    '''
    for WHO in sys.argv[1:]:
        if WHO == "main":
            exec(ATTEMPT)
        else:
            _testcapi.run_in_subinterp(f"WHO = {WHO!r}" + ATTEMPT)
"""


@pytest.mark.parametrize("order", ["main sub main", "sub main", "sub other"])
def test_only_the_first_interpreter_to_ask_gets_the_runtime(project, order):
    pytest.importorskip("_testcapi")
    project({"main.py": INTERPRETERS})
    able = [who for who in order.split() if who == "main" or sys.version_info >= (3, 12)]
    expected = [f"{who} renamed" if [who] == able[:1] else "refused" for who in order.split()]
    result = python("main.py", *order.split(), env={"PYTHONMALLOC": "debug"})
    assert (result.stdout.splitlines(), result.returncode) == (expected, 0)


def test_the_extension_can_be_imported_again():
    program = """if True:
        import sys, unsugar.operator as first
        for name in [name for name in sys.modules if name.startswith("unsugar")]:
            del sys.modules[name]
        import unsugar.operator as second
        print(first is second, first.add(1, 2), second.add(1, 2))
    """
    assert behaviour(python("-c", program)) == ("False 3 3\n", 0)


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="always has the GIL")
def test_the_import_is_refused_without_the_gil():
    result = python("-Xgil=0", "-c", "import unsugar.operator")
    assert "ImportError: unsugar needs the GIL" in result.stderr
