"""`unsugar rewrite` on directories."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import behaviour, command, listing, posix_only, python

SUGAR = "print(1 in [1])\n"


def test_the_mirror_runs(project):
    project(
        {
            "src/main.py": "from shop import stock\nprint('tea' in stock.ITEMS)\n",
            "src/shop/__init__.py": "",
            "src/shop/stock.py": "ITEMS = open(__file__[:-2] + 'txt').read().split()\n",
            "src/shop/stock.txt": "tea in tins\n",
            "src/.hidden/logo.png": b"\x89PNG\0\xff",
            "out/main.py": "stale",
            "out/unrelated.txt": "kept",
        }
    )
    Path("src/empty").mkdir()
    result = command("rewrite", "src", "--out", "out")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert listing("out") == sorted([*listing("src"), "unrelated.txt"])
    assert Path("out/empty").is_dir()
    assert Path("out/.hidden/logo.png").read_bytes() == b"\x89PNG\0\xff"
    assert "_op.contains" in Path("out/main.py").read_text()
    assert behaviour(python("out/main.py")) == behaviour(python("src/main.py")) == ("True\n", 0)


def test_the_number_of_jobs_changes_nothing(project):
    project({f"src/{n:02}.py": SUGAR * (60 - n) if n % 7 else "(" for n in range(60)})
    one, four = (command("rewrite", "--diff", "src", f"--jobs={jobs}") for jobs in (1, 4))
    assert (one.stdout, one.stderr) == (four.stdout, four.stderr)
    assert one.stderr.count("error:") == 9


@pytest.mark.parametrize("in_repository", [True, False])
def test_ignored_files_environments_and_caches_are_skipped(project, in_repository):
    skipped = "build/a.py b_gen.py env/a.py conda/a.py __pycache__/a.py .tox/a.py sub/local.py"
    project(
        {
            **{f"src/{name}": SUGAR for name in [*skipped.split(), "a.py", "venv/a.py"]},
            "src/.gitignore": "build/\n*_gen.py\n",
            "src/sub/.gitignore": "*\n",
            "src/env/pyvenv.cfg": "",
            "src/conda/conda-meta/history": "",
            **({".git/HEAD": ""} if in_repository else {}),
        }
    )
    assert command("rewrite", "src", "--out", "out").returncode == 0
    assert listing("out") == [".gitignore", "a.py", "venv/a.py"]


def test_the_repository_s_gitignore_yields_to_what_is_named(project):
    files = dict.fromkeys(["src/a.py", "src/b_gen.py", "vendor/c_gen.py"], SUGAR)
    project({**files, ".git/HEAD": "", ".gitignore": "*_gen.py\nvendor/\n"})
    assert command("rewrite", "--check", "src").stdout == "would rewrite src/a.py\n"
    assert command("rewrite", "--check", "src/b_gen.py").returncode == 1
    assert command("rewrite", "--check", "vendor").returncode == 1


@posix_only
def test_links_are_followed_but_not_in_circles(project):
    project({"src/a.py": SUGAR, "shared/b.py": SUGAR})
    Path("src/shared").symlink_to("../shared")
    Path("src/loop").symlink_to(".")
    Path("src/broken.py").symlink_to("nowhere")
    Path("src/itself").symlink_to("itself")
    os.mkfifo("src/pipe.py")
    result = command("rewrite", "src", "--out", "out")
    assert result.returncode == 0, result.stderr
    assert listing("out") == ["a.py", "shared/b.py"]
    assert [line.split(": ")[:2] for line in result.stderr.splitlines()] == [
        ["src/broken.py", "warning"],
        ["src/itself", "warning"],
        ["src/loop", "warning"],
    ]


def test_an_output_inside_the_input_is_not_input_next_time(project):
    project({"a.py": SUGAR})
    for _ in range(2):
        assert command("rewrite", ".", "--out", "plain").returncode == 0
    assert listing("plain") == ["CACHEDIR.TAG", "a.py"]


@posix_only
@pytest.mark.parametrize(
    "arguments",
    ["src --out src", "src/a.py --out src", "src --out link", "src --out src/sub", "src --out ."],
)
def test_an_output_that_would_overwrite_the_input_is_refused(project, arguments):
    files = dict.fromkeys(["src/a.py", "src/src/a.py", "src/sub/a.py"], SUGAR)
    project(files)
    Path("link").symlink_to("src")
    result = command("rewrite", *arguments.split())
    assert result.returncode == 2
    assert "would overwrite this input" in result.stderr
    assert {name: Path(name).read_text() for name in listing(".")} == files


@posix_only
def test_a_link_in_the_output_is_replaced_not_written_through(project):
    project({"src/a.py": SUGAR, "src/b.py": SUGAR})
    Path("out").mkdir()
    Path("out/a.py").symlink_to("../src/a.py")
    os.link("src/b.py", "out/b.py")
    assert command("rewrite", "src", "--out", "out").returncode == 0
    assert Path("src/a.py").read_text() == Path("src/b.py").read_text() == SUGAR


def test_two_inputs_cannot_share_an_output(project):
    project({"one/a.py": SUGAR, "two/a.py": SUGAR})
    result = command("rewrite", "one", "two", "--out", "out")
    assert result.returncode == 2
    assert "another input also goes to out/a.py" in result.stderr


def on_a_terminal(*arguments):
    import pty
    import termios

    ours, theirs = pty.openpty()
    if hasattr(termios, "tcsetwinsize"):
        termios.tcsetwinsize(theirs, (24, 80))
    process = subprocess.Popen(
        [sys.executable, "-m", "unsugar", *arguments],
        stdout=theirs,
        stderr=theirs,
        env={**os.environ, "TERM": "xterm"},
    )
    os.close(theirs)
    shown = b""
    with process, contextlib.suppress(OSError), open(ours, "rb", buffering=0) as screen:
        while chunk := screen.read(4096):
            shown += chunk
    return shown.decode()


@posix_only
def test_a_terminal_shows_progress_and_a_summary(project):
    project({"src/a.py": SUGAR, "src/b.py": SUGAR, "src/c.py": ""})
    shown = on_a_terminal("rewrite", "src", "--check")
    assert "/3 files" in shown
    assert "2 to rewrite, 1 without sugar, 0 failed" in shown


@posix_only
@pytest.mark.parametrize("flags", [[], ["--diff"], ["--check"]])
def test_a_file_cannot_control_the_terminal(project, flags):
    name = "\x1b]0;title\x07.py"
    project({name: "'\x1b]0;title\x07' in a\n"})
    shown = on_a_terminal("rewrite", name, *flags)
    assert "title" in shown and "\x1b]" not in shown


@posix_only
def test_directories_keep_their_permissions(project, unprivileged):
    modes = {".": 0o750, "private": 0o700, "shut": 0o555, "shut/inner": 0o500}
    root = project({f"src/{name}/a.py": "1 in b" for name in modes})
    for name, mode in modes.items():
        (root / "src" / name).chmod(mode)
    (root / "mine").mkdir(0o711)
    for out in "new", "new", "mine":
        result = command("rewrite", "src", "--out", out, under=unprivileged)
        assert (result.returncode, result.stderr) == (0, "")
        found = {name: (root / out / name).stat().st_mode & 0o777 for name in modes}
        assert found == (modes if out == "new" else {**modes, ".": 0o711})
        assert listing(out) == listing("src")


@posix_only
@pytest.mark.parametrize("tool", ["git apply -p0", "patch -p0"])
def test_a_diff_of_oddly_named_files_can_be_applied(project, tool):
    if shutil.which(tool.split()[0]) is None:
        pytest.skip(f"{tool} is not installed")
    names = [
        "a b",
        " a",
        "tab\t",
        "line\n--- b",
        'quote"',
        "back\\slash",
        "é",
        "\x1b[31m",
        "\udce9",
    ]
    root = project({f"{name}.py": "1 in b\n" for name in names})
    diff = command("rewrite", "--diff", ".", text=False).stdout
    subprocess.run(tool.split(), input=diff, check=True, capture_output=True)
    assert [path.read_text().count("contains") for path in root.iterdir()] == [1] * len(names)
