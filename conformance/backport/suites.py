"""Test suites that are back-ported by one command, and run on an older Python."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from .. import interpreters
from ..packages import HYPOTHESIS, PYTEST, unpack_sdist
from ..unit import Result

ALWAYS_NEEDED = (PYTEST, "typing_extensions==4.15.0", "exceptiongroup==1.3.0")
CPYTHON_FILES = "test_type_params.py", "test_type_aliases.py", "typinganndata/mod_generics_cache.py"


def python(version: str) -> str:
    return interpreters.find(version) or sys.exit(f"Python {version} is not installed")


@dataclass(frozen=True)
class Suite:
    name: str
    version: str
    written_for: str
    targets: tuple[str, ...]
    tests: tuple[str, ...] = ("tests",)
    needs: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    """For `unsugar backport`."""

    def source(self, work: Path) -> Path:
        home = work / f"{self.name}-{self.version}"
        if not home.exists():
            with tempfile.TemporaryDirectory(dir=work) as scratch:
                self.fetch(Path(scratch))
                (unpacked,) = Path(scratch).iterdir()
                unpacked.rename(home)
        return home

    def fetch(self, directory: Path) -> None:
        unpack_sdist(python(self.written_for), self.name, self.version, directory)

    def run(self, work: Path, target: str | None) -> Result:
        """As written if there is no `target`."""
        version = target or self.written_for
        with tempfile.TemporaryDirectory() as scratch:
            tree, report = Path(scratch, "tree"), Path(scratch, "report.xml")
            site = interpreters.site(python(version), (*ALWAYS_NEEDED, *self.needs))
            path = os.pathsep.join(map(str, (tree, tree / "src", site)))
            environment = {"PATH": os.defpath, "LANG": "C.UTF-8", "PYTHONPATH": path}
            if target:
                backport = [sys.executable, "-m", "unsugar", "backport", "--target-version", target]
                inputs = [*self.flags, str(self.source(work)), "--out", str(tree)]
                subprocess.run([*backport, *inputs], check=True)
                environment["BACKPORT"] = json.dumps(backport)
            else:
                shutil.copytree(self.source(work), tree)
            options = "-o", "addopts=", "--continue-on-collection-errors", f"--junitxml={report}"
            command = [python(version), "-S", "-m", "pytest", *options, *self.tests]
            subprocess.run(command, cwd=tree, env=environment, stdout=subprocess.DEVNULL)
            return read_report(report)


class CPythonSuite(Suite):
    def fetch(self, directory: Path) -> None:
        query = [python(self.written_for), "-c", "import test; print(*test.__path__, end='')"]
        installed = Path(subprocess.run(query, capture_output=True, text=True, check=True).stdout)
        package = directory / "cpython" / "test"
        (package / "typinganndata").mkdir(parents=True)
        (package / "__init__.py").touch()
        shutil.copy(Path(__file__).with_name("support.py"), package)
        for name in CPYTHON_FILES:
            shutil.copy(installed / name, package / name)


def read_report(path: Path) -> Result:
    result = Result("")
    for case in ElementTree.parse(path).iter("testcase"):
        name = f"{case.get('classname')}.{case.get('name')}"
        failure = next((it for it in case if it.tag in ("failure", "error")), None)
        result.outcomes[name] = "pass" if case.find("skipped") is None else "skip"
        if failure is not None:
            result.outcomes[name], result.details[name] = "fail", (failure.text or "")[-1500:]
    return result


SUITES = {
    suite.name: suite
    for suite in (
        Suite("pycparser", "3.0", "3.13", ("3.9",)),
        Suite("oslash", "2.0.0", "3.13", ("3.9", "3.11")),
        Suite(
            "expression",
            "5.8.0",
            "3.13",
            ("3.9",),
            tests=("tests", "--hypothesis-seed=0"),
            needs=(HYPOTHESIS, "pydantic==2.11.7", "pytest-asyncio==1.1.0"),
            flags=("--exclude=docs",),  # Notebooks as text, which are not valid modules.
        ),
        Suite("tdom", "0.1.20", "3.14", ("3.13",), ("tdom",), ("markupsafe==3.0.3",)),
        Suite("sql-tstring", "0.4.0", "3.14", ("3.9",)),
        Suite("stateless", "0.6.1", "3.13", ("3.9",), needs=("cloudpickle==3.1.1",)),
        Suite(
            "markdown-it-py",
            "4.4.0",
            "3.13",
            ("3.9",),
            needs=("mdurl==0.1.2", "linkify-it-py==2.0.3", "pytest-regressions==2.8.1"),
        ),
        CPythonSuite("cpython", "3.13", "3.13", ("3.9", "3.11"), ("test",)),
    )
}
