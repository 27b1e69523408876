"""Input past a limit is refused within seconds and 4 GB; input that CPython takes is not."""

import sys

import pytest
import unsugar
from conftest import behaviour, command, python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")

TOO_MUCH = {
    "parentheses": lambda: "x = " + "(" * 100_000 + "a" + ")" * 100_000,
    "unclosed brackets": lambda: "x = " + "[" * 1_000_000,
    "sum": lambda: "x = " + "a + " * 1_000_000 + "a",
    "attributes": lambda: "x = a" + ".b" * 100_000,
    "signs": lambda: "x = " + "-" * 1_000_000 + "a",
    "lambdas": lambda: "x = " + "lambda: " * 100_000 + "a",
    "a few more lambdas than CPython takes": lambda: "x = " + "lambda: " * 3_001 + "a",
    "140 MB": lambda: "x = a in b[0]\n" * 10_000_000,
}

# In a thread with a small stack, as a notebook's or a server's may be.
THROUGH_THE_API = """
import threading, unsugar

def attempt():
    try:
        unsugar.rewrite(open("big.py").read())
    except (SyntaxError, ValueError):
        print("refused")

threading.stack_size(256 << 10)
threading.Thread(target=attempt).start()
"""


def cap():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused(project, name):
    root = project({"big.py": TOO_MUCH[name]().encode(), "small.py": "a in b"})
    try:
        alone = command("rewrite", "big.py", preexec_fn=cap)
        among_others = command("rewrite", "--check", ".", preexec_fn=cap)
        api = python("-c", THROUGH_THE_API, preexec_fn=cap)
        run = command("run", "big.py", preexec_fn=cap)
    finally:
        (root / "big.py").unlink()
    assert behaviour(alone) == ("", 2)
    assert alone.stderr.startswith("big.py:") and len(alone.stderr) < 400
    assert behaviour(among_others) == ("would rewrite small.py\n", 2)
    assert behaviour(api) == ("refused\n", 0), api.stderr
    assert run.returncode == 1 and "Error" in run.stderr


def test_the_size_limit_is_32_mb():
    largest = "#" * (32 << 20)
    assert unsugar.rewrite(largest) == largest
    with pytest.raises(ValueError, match="larger than the limit of 32 MB"):
        unsugar.rewrite(largest + "#")


def test_endless_input_is_refused():
    with open("/dev/zero") as endless:
        result = command("rewrite", "-", stdin=endless, preexec_fn=cap)
    assert result.stderr == "<stdin>: error: larger than the limit of 32 MB\n"


def nested(header, depth):
    blocks = "".join(f"{' ' * level}{header}\n" for level in range(depth))
    return f"a = [1]\n{blocks}{' ' * depth}print(1 in a)\n"


AS_DEEP_AS_CPYTHON = {
    "parentheses": "a = [1]\nprint(" + "(" * 190 + "1 in a" + ")" * 190 + ")",
    "lists": "a = 1\nprint(" + "[" * 90 + "a in [1]" + "]" * 90 + ")",
    "indents": nested("if 1 in a:", 98),
    "loops": nested("for _ in a:", 20),
    "sum": "a = 1\nprint(" + "a + " * 2500 + "a in [2501])",
    "methods": "a = 'a'\nprint('a' in a" + ".strip()" * 900 + ")",
    "elif": "a = [900]\nif 0 in a: pass\n"
    + "".join(f"elif {n} in a: print({n})\n" for n in range(999)),
}


@pytest.mark.parametrize("name", AS_DEEP_AS_CPYTHON)
def test_what_cpython_takes_is_rewritten(project, name):
    project({"deep.py": AS_DEEP_AS_CPYTHON[name]})
    expected = behaviour(python("deep.py"))
    assert expected[1] == 0
    rewritten = command("rewrite", "deep.py")
    assert rewritten.returncode == 0 and "_op.contains" in rewritten.stdout, rewritten.stderr
    project({"plain.py": rewritten.stdout})
    assert behaviour(python("plain.py")) == expected
    run = command("run", "deep.py")
    assert behaviour(run) == expected
    assert "the whole file is left as written" not in run.stderr


def cap_tightly():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))


@pytest.mark.parametrize("select", ["expressions", "boolean"])
def test_lambdas_as_deep_as_cpython_takes_need_little_memory(project, select):
    source = "x = " + "lambda: " * 2_900 + "a or b\n"
    project({"deep.py": source * 10 + "print(0 or 1)"})
    result = command("rewrite", "--select", select, "deep.py", preexec_fn=cap_tightly)
    assert source * 10 in result.stdout and "_or0" in result.stdout, result.stderr[-500:]
    assert result.stderr.count("nest deeper than CPython allows") == 10


def test_a_long_conditional_that_ends_in_statements_needs_little_memory(project):
    project({"long.py": "x = " + "a if b else " * 2_900 + "a or b\n"})
    result = command("rewrite", "--select", "boolean", "long.py", preexec_fn=cap_tightly)
    assert result.returncode == 0 and " or " not in result.stdout, result.stderr[-500:]
