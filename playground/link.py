#!/usr/bin/env python3
"""Stands in for `emcc` as rustc's linker, so that the build needs no Emscripten.

Pyodide loads an extension as a side module, which Rust's own `rust-lld` can write.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

SIDE_MODULE = [
    "-shared",
    "--experimental-pic",
    "-Bsymbolic",
    "--import-memory",
    "--unresolved-symbols=import-dynamic",
    "--no-export-dynamic",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
    "--gc-sections",
    "--strip-all",
]


def translated(arguments: Iterator[str]) -> Iterator[str]:
    """The inputs, the output and the exports. Libraries by name are Pyodide's to supply."""
    for argument in arguments:
        if argument == "-o":
            yield from (argument, next(arguments))
        elif argument == "-s":
            setting, _, names = next(arguments).partition("=")
            if setting == "EXPORTED_FUNCTIONS":
                yield from (f"--export={name.removeprefix('_')}" for name in json.loads(names))
        elif argument.endswith((".o", ".rlib", ".a")):
            yield argument


def main() -> int:
    libraries = subprocess.check_output(["rustc", "--print", "target-libdir"], text=True).strip()
    linker = Path(libraries).with_name("bin") / "rust-lld"
    arguments = translated(iter(sys.argv[1:]))
    return subprocess.call([linker, "-flavor", "wasm", *SIDE_MODULE, *arguments])


if __name__ == "__main__":
    sys.exit(main())
