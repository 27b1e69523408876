"""What the magics share: their flags, and running a cell on the notebook's variables."""

import __future__

import argparse
import ast
import inspect
import shlex
from collections.abc import Callable
from types import CodeType
from typing import Any, NoReturn

from unsugar import _native, _options, _reports

#: It cannot be the name of one of the notebook's own variables.
VALUE = "<value of the cell>"
#: The only `__future__` import that still changes anything.
ANNOTATIONS = __future__.annotations.compiler_flag

Transform = Callable[[ast.Module, str], None]


def refuse(message: str) -> NoReturn:
    """IPython prints this error without a traceback."""
    raise __import__("IPython.core.error", fromlist=["UsageError"]).UsageError(message) from None


def takes_code(magic: Any) -> Any:
    """IPython then expands no `{x}` or `$x` in its line, and honours a trailing `;`."""
    magic._ipython_magic_no_var_expand = True
    magic._ipython_magic_output_can_be_silenced = True
    return magic


class Flags(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False)

    def error(self, message: str) -> NoReturn:
        refuse(message)

    def add_names(self, flag: str, default: list[str] | None) -> None:
        self.add_argument(flag, action="extend", type=_options.names, default=default)

    def add_report(self) -> None:
        self.add_argument("--all", action="store_true")
        self.add_argument("--format", choices=["text", "json", "html"], default="text")
        self.add_argument("--output")

    def read(self, line: str) -> argparse.Namespace:
        try:
            flags = self.parse_args(shlex.split(line))
        except ValueError as error:
            refuse(str(error))
        if getattr(flags, "output", None) and (problem := _reports.unwritable(flags.output)):
            refuse(problem)
        return flags

    def split(self, line: str, cell: str | None) -> tuple[argparse.Namespace, str]:
        """The flags and the code. A line magic has code on its line, and no flags."""
        return (self.read(""), line) if cell is None else (self.read(line), cell)


class Cell:
    """The code that a magic was given."""

    def __init__(self, shell: Any, magic: str, code: str, is_line: bool) -> None:
        self.shell, self.magic = shell, magic
        # Lines are numbered as the notebook does: IPython drops the magic's line and blank ones.
        dropped = 0 if is_line else 1 + code[: -len(code.lstrip())].count("\n")
        self.source = "\n" * dropped + shell.transform_cell(code)
        history = shell.history_manager
        number = len(history.input_hist_raw) - 1 if history else shell.execution_count
        # A name of its own, by which tracebacks find the lines.
        self.filename = shell.compile.cache(self.source, number, raw_code=magic + self.source)

    def compile(self, compiler: _native.Compiler, transform: Transform | None = None) -> CodeType:
        def fit(tree: ast.Module, runtime_name: str) -> None:
            if transform:
                transform(tree, runtime_name)
            if self.ends_with_value():
                last: Any = tree.body[-1]
                target = ast.copy_location(ast.Name(VALUE, ast.Store()), last)
                tree.body[-1] = ast.copy_location(ast.Assign([target], last.value), last)

        code = compile_cell(self.shell, compiler, self.source, self.filename, fit)
        if code.co_flags & inspect.CO_COROUTINE:
            refuse(f"{self.magic} cannot run a cell that awaits outside a function")
        return code

    def ends_with_value(self) -> bool:
        statements = self.shell.compile.ast_parse(self.source).body
        return bool(statements) and isinstance(statements[-1], ast.Expr)

    def run(self, code: CodeType) -> object:
        __tracebackhide__ = True
        exec(code, self.shell.user_global_ns, self.shell.user_ns)
        return self.shell.user_ns.pop(VALUE, None)


def compile_cell(
    shell: Any, compiler: _native.Compiler, source: str, filename: str, transform: Transform
) -> CodeType:
    """Under the `__future__` imports of earlier cells, and passing its own on to later ones."""
    flags = shell.compile.flags & ANNOTATIONS
    code = compiler.compile(source, filename, transform=transform, flags=flags).code
    shell.compile.flags |= code.co_flags & ANNOTATIONS
    return code


def show(
    document: type[_reports.Document], report: _native.Report | None, flags: argparse.Namespace
) -> None:
    if report and flags.output:
        report.write(flags.format, flags.output)
    elif report:
        __import__("IPython.display", fromlist=["display"]).display(document(report, flags.format))
