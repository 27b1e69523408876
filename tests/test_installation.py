"""unsugar installs into a fresh environment outside the checkout, and works there."""

import os
import shutil
import subprocess
import sys
import venv

import pytest
from conftest import ROOT

pytestmark = pytest.mark.slow

ENVIRONMENT = {
    **{
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONPATH", "VIRTUAL_ENV", "PYO3_PYTHON")
    },
    # A debug build that reuses the compiled dependencies takes a tenth of the time.
    "CARGO_TARGET_DIR": str(ROOT / "target"),
    "CARGO_PROFILE_DEV_DEBUG": "false",
    "MATURIN_PEP517_ARGS": "--profile=dev",
}


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(autouse=True)
def own_crates_rebuilt():
    """Cargo goes by modification times, and would take one copy of our crates for another."""
    run("cargo", "clean", "--workspace", cwd=ROOT)
    yield
    run("cargo", "clean", "--workspace", cwd=ROOT)


def test_the_crate_can_be_packaged():
    crates = "--package=unsugar", "--package=unsugar-record"
    run("cargo", "package", *crates, "--locked", "--allow-dirty", cwd=ROOT)


def built_by_maturin(directory, *arguments):
    run(sys.executable, "-m", "maturin", *arguments, "--out", directory, cwd=ROOT)
    [archive] = directory.iterdir()
    return archive


def wheel(directory):
    return built_by_maturin(directory, "build", "--profile=dev", "-i", sys.executable)


def sdist(directory):
    return built_by_maturin(directory, "sdist")


def git_url(directory):
    if shutil.which("git") is None or not (ROOT / ".git").exists():
        pytest.skip("this is not a Git clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, sdist, git_url])
def test_it_installs_and_works(source, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    requirement = source(tmp_path / "dist")
    run(scripts / "python", "-m", "pip", "install", "--no-cache-dir", requirement, cwd=tmp_path)

    def unsugar(*arguments):
        return run(scripts / "unsugar", *arguments, cwd=tmp_path)

    (tmp_path / "a.py").write_text("for n in [1]:\n    print(n in range(2))\n")
    unsugar("rewrite", "a.py", "--out", "plain")
    assert "_op.contains" in (tmp_path / "plain" / "a.py").read_text()
    assert run(scripts / "python", "plain/a.py", cwd=tmp_path) == unsugar("run", "a.py") == "True\n"
    assert "__contains__" in unsugar("explain", "--all", "a.py")
    assert run(scripts / "python", "-m", "unsugar", "rules", cwd=tmp_path) == unsugar("rules")
    [package] = (tmp_path / "env").glob("[lL]ib/**/site-packages/unsugar")
    assert {"py.typed", "operator.pyi", "builtins.pyi"} < set(os.listdir(package))
    assert len([*package.glob("*.so"), *package.glob("*.pyd")]) == 1
