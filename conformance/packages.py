"""Real packages and their own test suites, pinned."""

import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .interpreters import pip
from .unit import Unit

PYTEST = "pytest==8.4.1"
HYPOTHESIS = "hypothesis==6.135.26"


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    modules: tuple[str, ...]
    needs: tuple[str, ...] = ()
    tests: str = "tests"
    options: tuple[str, ...] = ()

    def installed(self, work: Path) -> tuple[Path, Path]:
        """The folder of its source, and the one that holds its wheel and its test tools."""
        home = work / "packages" / f"{self.name}-{self.version}"
        if not home.exists():
            self.install(home)
        (source,) = (home / "source").iterdir()
        return source, home / "site"

    def unit(self, work: Path) -> Unit:
        source, site = self.installed(work)
        # Test files outside a package are top-level modules.
        loose_tests = [file.stem for file in (source / "tests").glob("*.py")]
        include = (*self.modules, "tests", "conftest", *loose_tests)
        arguments = (self.tests, *self.options)
        return Unit(self.name, "pytest", arguments, include, source, (site,))

    def install(self, home: Path) -> None:
        """The wheel and its test tools go in `site`; the sdist, for its tests, in `source`."""
        print(f"Installing {self.name} {self.version}", file=sys.stderr)
        pinned = f"{self.name}=={self.version}"
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            staged = Path(scratch, "staged")
            flags = "--no-compile", f"--target={staged}/site"
            pip(sys.executable, "install", *flags, pinned, PYTEST, *self.needs)
            unpack_sdist(sys.executable, self.name, self.version, staged / "source")
            staged.rename(home)


def unpack_sdist(python: str, name: str, version: str, directory: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        flags = "--no-deps", f"--no-binary={name}", f"--dest={scratch}"
        pip(python, "download", *flags, f"{name}=={version}")
        (sdist,) = Path(scratch).glob("*.tar.gz")
        shutil.unpack_archive(sdist, directory)


PACKAGES = {
    package.name: package
    for package in (
        Package(
            "attrs",
            "25.3.0",
            ("attr", "attrs"),
            needs=(HYPOTHESIS, "cloudpickle==3.1.1", "pympler==1.1"),
            options=("--hypothesis-seed=0",),
        ),
        Package("click", "8.2.1", ("click",)),
        Package("jinja2", "3.1.6", ("jinja2",), needs=("markupsafe==3.0.2", "trio==0.30.0")),
        Package("more-itertools", "10.7.0", ("more_itertools",)),
        Package(
            "sympy",
            "1.14.0",
            ("sympy",),
            needs=(HYPOTHESIS, "mpmath==1.3.0"),
            tests="sympy/core",
            options=("--hypothesis-seed=0", "-m", "not slow and not tooslow"),
        ),
    )
}
