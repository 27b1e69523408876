"""The `%%unsugar` and `%%explain` magics, for IPython and Jupyter."""

import argparse
import ast
from typing import Any

from unsugar import _options, operator
from unsugar._cells import Cell, Flags, refuse, show, takes_code
from unsugar._explain import Explanation, Session
from unsugar._notebook_why import Why
from unsugar._reports import Files
from unsugar._rewrite import rewrite

#: It cannot be the name of one of the notebook's own variables.
RUNTIME = "<unsugar.operator>"


def load_ipython_extension(shell: Any) -> None:
    """Register the magics. `%load_ext unsugar` calls this."""
    magics = Magics(shell)
    for magic in (magics.unsugar, magics.explain, Why(shell).why):
        shell.register_magic_function(magic, "line_cell")


class RuleFlags(Flags):
    def __init__(self) -> None:
        super().__init__()
        self.add_names("--select", None)
        self.add_names("--extend-select", [])
        self.add_names("--ignore", [])

    def read(self, line: str) -> argparse.Namespace:
        flags = super().read(line)
        flags.select = _options.selection(flags.select, flags.extend_select)
        return flags


class Magics:
    def __init__(self, shell: Any) -> None:
        self.shell = shell

    @takes_code
    def unsugar(self, line: str, cell: str | None = None) -> None:
        """Show the code with its sugar rewritten. Nothing is run.

        %%unsugar [--select R,...] [--extend-select R,...] [--ignore R,...] [--style exact|plain]
        %unsugar CODE
        """
        parser = RuleFlags()
        parser.add_argument("--style", choices=["exact", "plain"], default="exact")
        flags, source = parser.split(line, cell)
        try:
            source = self.shell.transform_cell(source)
            code = rewrite(source, select=flags.select, ignore=flags.ignore, style=flags.style)
        except ValueError as error:
            refuse(str(error))
        print(code, end="")

    @takes_code
    def explain(self, line: str, cell: str | None = None) -> object:
        """Run the code on the notebook's variables, and explain its operations.

        %%explain [--select R,...] [--extend-select R,...] [--ignore R,...] [--line N]
                  [--format text|json|html] [--output FILE]
        %explain CODE
        """
        __tracebackhide__ = True
        parser = RuleFlags()
        parser.add_argument("--line", action="append", default=[])
        parser.add_report()
        flags, source = parser.split(line, cell)
        given = Cell(self.shell, "%%explain", source, is_line=cell is None)
        files = Files(given.filename.__eq__)
        try:
            session = Session(files, _options.warn, flags.select, flags.ignore, flags.line, True)
        except ValueError as error:
            refuse(str(error))
        try:
            code = given.compile(session.compiler(cell=True, caller_binds=True), rename_runtime)
        except BaseException:
            session.stop()
            raise
        self.shell.push({RUNTIME: operator}, interactive=False)
        try:
            return given.run(code)
        finally:
            session.stop()
            show(Explanation, session.report(), flags)


def rename_runtime(tree: ast.Module, runtime_name: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id == runtime_name:
            node.id = RUNTIME
        elif isinstance(node, ast.Global):
            node.names = [RUNTIME if name == runtime_name else name for name in node.names]
