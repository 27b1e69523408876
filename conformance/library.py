"""Rewrite the standard library; check that all of it compiles and that no sugar is left.

Exits 1 unless that holds. Files that CPython itself refuses must be refused too.
"""

import argparse
import ast
import sys
import sysconfig
import warnings
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import unsugar

from tests.tools.find_sugar import RULES, find_sugar

SELECT_HELP = "rules by name, with commas between; by default every rule"


def compile_error(source: str | bytes) -> str | None:
    try:
        compile(source, "module", "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return str(error)
    return None


def problems(file: Path, select: list[str] | None) -> list[str]:
    source = file.read_bytes()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")
        warnings.simplefilter("always", unsugar.RewriteWarning)
        try:
            output = unsugar.rewrite(source, select=select, filename=str(file))
        except (SyntaxError, ValueError) as error:
            return [] if compile_error(source) else [f"{file}: refused: {error}"]
        if error_text := compile_error(source):
            return [f"{file}: accepted, but CPython says: {error_text}"]
        if error_text := compile_error(output):
            return [f"{file}: the output does not compile: {error_text}"]
        left = {rule for _, rule in find_sugar(ast.parse(output))} & set(select or RULES)
    found = [f"{file}:{warning.lineno}: {warning.message}" for warning in caught]
    return [*found, f"{file}: sugar is left: {', '.join(sorted(left))}"] if left else found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m conformance.library", description=__doc__)
    parser.add_argument("--select", type=lambda text: text.split(","), help=SELECT_HELP)
    parser.add_argument("--jobs", type=int, help="how many processes at once")
    arguments = parser.parse_args()
    if unknown := set(arguments.select or ()) - {*RULES, "truth"}:
        parser.error(f"unknown rule: {', '.join(sorted(unknown))}")
    library = Path(sysconfig.get_path("stdlib"))
    files = sorted(file for file in library.rglob("*.py") if "site-packages" not in file.parts)
    faulty = 0
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for found in pool.map(partial(problems, select=arguments.select), files, chunksize=16):
            if found:
                faulty += 1
                print(*found, sep="\n", flush=True)
    print(f"{len(files) - faulty} of {len(files)} files are as they should be")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
