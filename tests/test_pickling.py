"""Rewritten functions that cloudpickle sends to another process."""

import pytest
from conftest import command, python

pytest.importorskip("cloudpickle")

MAIN = """
    import cloudpickle, pathlib

    def make():
        def job(items):
            import os.path
            from math import floor
            first, *rest = items
            with memoryview(b"ab") as view:
                for item in items:
                    pass
                else:
                    size = len(view)
            @lambda cls: cls.__qualname__
            class Box:
                pass
            match items:
                case [int(a), b] if a < b:
                    squares = sum(n * n for n in items)
            return first in items, rest, size, Box, squares, f"{floor(2.5):>3}", {1, 2, 3}

        return [WRAP(job), WRAP(lambda items: 2 in items), WRAP(lambda items: [3 in items])]

    for number, job in enumerate(make()):
        job([1, 2])
        pathlib.Path(f"{number}.pickle").write_bytes(cloudpickle.dumps(job))
"""
WORKER = """
    import pathlib, pickle
    jobs = [pickle.loads(pathlib.Path(f"{n}.pickle").read_bytes()) for n in (0, 0, 1, 2)]
    print([job([1, 2]) for job in jobs])
"""


@pytest.mark.parametrize("runtime", [None, "mine"])
@pytest.mark.parametrize("way", ["run", "rewrite", "rewrite --standalone", "unravel"])
def test_a_function_works_in_another_process(project, way, runtime):
    mine = "def contains(container, item): return f'<{item in container}>'"
    project({"main.py": MAIN.replace("WRAP", ""), "worker.py": WORKER, "mine.py": mine})
    assert python("main.py").returncode == 0
    expected = python("worker.py").stdout
    if runtime:
        expected = expected.replace("True", "'<True>'").replace("False", "'<False>'")

    flags = [f"--runtime={runtime}"] if runtime else []
    if way == "unravel":
        wrap = f"__import__('unsugar').unravel(runtime={runtime!r})"
        project({"main.py": MAIN.replace("WRAP", wrap)})
    elif way != "run":
        project({"main.py": command(*way.split(), *flags, "main.py").stdout})
    sent = command("run", *flags, "main.py") if way == "run" else python("main.py")
    assert (sent.returncode, sent.stderr) == (0, "")
    assert python("worker.py").stdout == expected != ""
