"""Bad input gets a short message and exit status 2, and loses nothing."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import unsugar
from conftest import command, listing, posix_only, python

SUGAR = "print(1 in [1])\n"
BAD_FILES = {
    "syntax": (b"x = 1\ny = = 2\n", "bad.py:2:5: error: "),
    "Python 2": (b"print 'hello'\n", "looks like Python 2"),
    "break": (b"break\n", "loop"),
    "duplicate capture": (b"match a:\n    case [x, x]: pass\n", "multiple assignments"),
    "tabs and spaces": (b"if a:\n        b\n\tc\n", "bad.py:3:"),
    "no-break space": ("x =\xa01\n".encode(), "token \\u{a0}"),
    "binary": (b"\x7fELF\x02\x01\x00\x00", "binary file"),
    "UTF-16": (SUGAR.encode("utf-16"), "UTF-16"),
    "undeclared Latin-1": (b"x = 1\ny = '\xe9'\n", "bad.py:2:6: error: not UTF-8"),
    "unknown coding": (b"# coding: klingon\n", "unknown encoding: klingon"),
    "no text coding": (b"# coding: hex\n", "not a text encoding"),
    "untrue coding": (b"# coding: ascii\n'\xe9'\n", "'ascii' codec can't decode"),
    "BOM against coding": (b"\xef\xbb\xbf# coding: latin-1\n", "byte order mark says UTF-8"),
    "long line": (b"x = [" + b"1, " * 9999 + b"$" + b", 1" * 9999 + b"]", "bad.py:1:30003:"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_rewrite_names_the_file_and_the_cause(project, name):
    contents, cause = BAD_FILES[name]
    project({"bad.py": contents})
    result = command("rewrite", "bad.py")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("bad.py:") and cause in result.stderr
    assert len(result.stderr) < 400
    with pytest.raises(SyntaxError) as raised:
        unsugar.rewrite(contents, filename="bad.py")
    assert raised.value.filename == "bad.py"


@pytest.mark.parametrize("name", BAD_FILES)
def test_run_and_the_hook_raise_cpython_s_own_error(project, name):
    project({"bad.py": BAD_FILES[name][0], "main.py": "import bad"})
    for script in ("bad.py", "main.py"):
        ours, theirs = command("run", "--include=bad", script), python(script)
        assert (ours.returncode, ours.stderr) == (theirs.returncode, theirs.stderr)


def test_the_caret_stands_under_the_fault():
    lines = command("rewrite", "-c", "if a:\n\t表 = '\x1b' $").stderr.splitlines()
    assert lines[0].startswith("<string>:2:10: error: ")
    assert lines[1:] == [
        "   2 |     表 = '\\u{1b}' $",
        "     |                   ^",
    ]


@posix_only
@pytest.mark.parametrize("action", ["rewrite", "run", "explain"])
def test_a_warning_spells_out_the_control_characters_of_a_file_name(project, action):
    name = "a\x1b[2J\x9b.py"
    project({name: "key = 0\nfor key in globals(): key = key or 1\n"})
    errors = command(action, name).stderr
    assert "a\\u{1b}[2J\\u{9b}.py:2:" in errors
    assert not {"\x1b", "\x9b"} & set(errors)


def test_in_a_directory_the_bad_file_is_copied_and_the_rest_are_done(project):
    bad = {f"src/{name}.py": contents for name, (contents, _) in BAD_FILES.items()}
    project({**bad, "src/good.py": SUGAR})
    result = command("rewrite", "src", "--out", "out")
    assert result.returncode == 2
    assert "_op.contains" in Path("out/good.py").read_text()
    for name, contents in bad.items():
        assert f"{name}:" in result.stderr
        assert Path("out", Path(name).name).read_bytes() == contents


def test_a_missing_file(project):
    result = command("rewrite", "gone.py")
    assert result.returncode == 2
    assert result.stderr.startswith("gone.py: error: cannot read it: ")
    result = command("run", "gone.py")
    assert result.returncode == 2 and "gone.py" in result.stderr


def test_what_cannot_be_read(project, unprivileged):
    project({"src/secret.py": SUGAR, "src/closed/a.py": SUGAR, "src/good.py": SUGAR})
    os.chmod("src/secret.py", 0)
    os.chmod("src/closed", 0)
    result = command("rewrite", "src", "--out", "out", under=unprivileged)
    os.chmod("src/closed", 0o700)
    assert result.returncode == 2
    assert result.stderr.splitlines() == [
        "src/closed: error: cannot read it: Permission denied",
        "src/secret.py: error: cannot read it: Permission denied",
    ]
    assert listing("out") == ["good.py"]


@pytest.mark.parametrize(
    "arguments",
    ["rewrite --select membershp -c x", "run --ignore for,Membership -c x", "rules memebrship"],
)
def test_a_misspelt_rule_gets_a_suggestion(arguments):
    result = command(*arguments.split())
    assert result.returncode == 2
    assert 'did you mean "membership"' in result.stderr


@posix_only
def test_a_full_disk_leaves_the_old_file(project):
    import resource

    project({"src/big.py": SUGAR * 500, "src/big.txt": "x" * 9000, "src/small.py": SUGAR})
    project({"out/big.py": "old"})
    result = command(
        *("rewrite", "src", "--out", "out"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert result.returncode == 2
    assert "out/big.py: error: cannot write it" in result.stderr
    assert listing("out") == ["big.py", "small.py"]
    assert Path("out/big.py").read_text() == "old"


def start(*arguments, **options):
    return subprocess.Popen([sys.executable, "-m", "unsugar", *arguments], **options)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_standard_output_is_an_error():
    with open("/dev/full", "w") as full:
        process = start("rewrite", "-c", SUGAR, stdout=full, stderr=subprocess.PIPE)
    assert b"No space left on device" in process.communicate()[1]
    assert process.returncode == 2


@posix_only
@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_only_whole_files(project, interrupt):
    project({f"src/{n:03}.py": SUGAR * 100 for n in range(100)})
    # Reading a pipe that nobody writes to keeps the command from finishing first.
    os.mkfifo("never.py")
    process = start(
        *("rewrite", "src", "never.py", "--out", "out"),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not os.path.exists("out/003.py") and process.poll() is None:
        time.sleep(0.001)
    process.send_signal(interrupt)
    assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == 130
    assert set(listing("out")) <= set(listing("src"))
    assert {path.read_text() for path in Path("out").iterdir()} == {unsugar.rewrite(SUGAR * 100)}


@pytest.mark.parametrize("arguments", [["rewrite", "-c", SUGAR], ["rules"], ["--help"]])
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*arguments, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 0)
