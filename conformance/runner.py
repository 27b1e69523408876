"""Runs units in worker processes, and keeps their results so that a run resumes."""

import ast
import contextlib
import functools
import hashlib
import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import asdict, dataclass
from pathlib import Path

from tests.tools.find_sugar import find_sugar

from .unit import Result, Unit

WORKER = Path(__file__).parent / "worker" / "start.py"
ISOLATE = ["unshare", "--map-root-user", "--net"]
MOST_RESTARTS = 20
EVERY_RULE = "all"
NATIVE = "native"

interrupted = threading.Event()


@functools.cache
def can_isolate() -> bool:
    """Whether a worker can have a network of its own, with nothing but loopback."""
    if not shutil.which(ISOLATE[0]):
        return False
    return subprocess.run([*ISOLATE, "true"], capture_output=True).returncode == 0


def snapshot_build(work: Path) -> str:
    """Copies the unsugar package, so that a rebuild cannot change a run half way. Names it."""
    spec = importlib.util.find_spec("unsugar")
    if spec is None or spec.origin is None:
        raise SystemExit(f"unsugar is not installed for {sys.executable}")
    package = Path(spec.origin).parent
    digest = hashlib.sha256()
    for file in sorted(package.rglob("*")):
        if file.suffix in (".py", ".so"):
            digest.update(file.read_bytes())
    build = digest.hexdigest()[:12]
    copy = work / "builds" / build / "unsugar"
    if not copy.exists():
        shutil.copytree(package, copy.with_suffix(".partial"), dirs_exist_ok=True)
        copy.with_suffix(".partial").rename(copy)
    return build


@dataclass(frozen=True)
class Runner:
    work: Path
    rules: str
    """NATIVE, EVERY_RULE, or rule names with commas between."""
    build: str
    patience: float
    """How many seconds one test may take."""

    def cached(self, unit: Unit) -> Result | None:
        file = self.result_file(unit)
        return Result(**json.loads(file.read_text())) if file.exists() else None

    def result_file(self, unit: Unit) -> Path:
        return self.work / "results" / self.rules / f"{unit.name}.json"

    def run(self, unit: Unit) -> Result:
        """After a test that crashes or hangs, starts again from the next one."""
        result = Result(self.build)
        for _ in range(MOST_RESTARTS):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                if not self.attempt(unit, result, Path(scratch)):
                    break
        file = self.result_file(unit)
        file.parent.mkdir(parents=True, exist_ok=True)
        partial = file.with_name(f"{file.name}.partial")
        partial.write_text(json.dumps(asdict(result), indent=0))
        partial.replace(file)
        return result

    def attempt(self, unit: Unit, result: Result, scratch: Path) -> bool:
        """Adds one worker's findings to `result`. True if tests may be left to run."""
        journal, log = scratch / "journal", scratch / "log"
        journal.touch()
        worker = self.start(unit, list(result.outcomes), journal, log)
        ending, cpu_seconds = self.watch(worker, journal)
        result.cpu_seconds += cpu_seconds

        running, finished = None, False
        for line in journal.read_text().splitlines():
            match ast.literal_eval(line):
                case "start", test:
                    running = test
                case "outcome", test, outcome, detail:
                    running = None
                    result.outcomes[test] = outcome
                    if detail:
                        result.details[test] = detail
                case "module", name, state, file if self.build:
                    if state == "rewritten" or has_sugar(file, self.rules):
                        result.modules[name] = "missed" if state == "plain" else state
                case ("finished",):
                    finished = True
        if not finished:
            result.outcomes[running or unit.name] = ending
            result.details[running or unit.name] = log.read_text(errors="replace")[-3000:]
        return not finished and running is not None

    def start(
        self, unit: Unit, done: list[str], journal: Path, log: Path
    ) -> "subprocess.Popen[bytes]":
        home = journal.parent / "home"
        home.mkdir()
        build_directory = self.work / "builds" / (self.build or NATIVE)
        job = {
            "project": str(Path(__file__).parent.parent),
            "build": self.build and str(build_directory),
            "select": None if self.rules == EVERY_RULE else self.rules.split(","),
            "include": unit.include,
            "framework": unit.framework,
            "arguments": list(unit.arguments),
            "isolated": can_isolate(),
            "journal": str(journal),
            "done": done,
            "left_out": unit.left_out,
        }
        job_file = journal.with_name("job")
        job_file.write_text(ascii(job))
        environment = {
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "PATH": os.defpath,
            "PYTHONHASHSEED": "0",
            "PYTHONPYCACHEPREFIX": str(build_directory / "bytecode"),
            "TMPDIR": str(journal.parent),
        }
        if unit.path:
            environment["PYTHONPATH"] = os.pathsep.join(map(str, unit.path))
        # These options keep `os`, `collections.abc` and others from loading before the hook.
        python = [sys.executable, "-S", "-X", "frozen_modules=off"]
        with log.open("wb") as output:
            return subprocess.Popen(
                [*(ISOLATE if can_isolate() else []), *python, WORKER, job_file],
                cwd=unit.directory or home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    def watch(self, worker: "subprocess.Popen[bytes]", journal: Path) -> tuple[str, float]:
        """Waits for the worker. Gives what to call an early end, and the CPU time used."""
        ending = "crash"
        while not (waited := os.wait4(worker.pid, os.WNOHANG))[0]:
            if interrupted.wait(0.05) or time.time() - journal.stat().st_mtime > self.patience:
                ending = "hang"
                end_process_group(worker.pid)
        _, status, usage = waited
        worker.returncode = os.waitstatus_to_exitcode(status)
        end_process_group(worker.pid)
        if interrupted.is_set():
            raise KeyboardInterrupt
        return ending, usage.ru_utime + usage.ru_stime


def end_process_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


@functools.cache
def has_sugar(file: str, rules: str) -> bool:
    """Whether the rules should have changed the file, by CPython's own parser."""
    found = find_sugar(ast.parse(Path(file).read_bytes()))
    return any(rules == EVERY_RULE or rule in rules.split(",") for _, rule in found)
