"""The `%%unsugar` and `%%explain` magics, for IPython and Jupyter."""

import argparse
import ast
import inspect
import shlex
from typing import Any, NoReturn

from unsugar import _options, operator
from unsugar._explain import Explanation, Session
from unsugar._reports import Files, unwritable
from unsugar._rewrite import rewrite

# Neither can be the name of one of the notebook's own variables.
RUNTIME = "<unsugar.operator>"
VALUE = "<value of the cell>"


def load_ipython_extension(shell: Any) -> None:
    """Register the magics. `%load_ext unsugar` calls this."""
    magics = Magics(shell)
    shell.register_magic_function(magics.unsugar, "line_cell")
    shell.register_magic_function(magics.explain, "line_cell")


def refuse(message: str) -> NoReturn:
    """IPython prints this error without a traceback."""
    raise __import__("IPython.core.error", fromlist=["UsageError"]).UsageError(message) from None


class Flags(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False)
        self.add_argument("--select", action="extend", type=_options.names)
        self.add_argument("--extend-select", action="extend", type=_options.names, default=[])
        self.add_argument("--ignore", action="extend", type=_options.names, default=[])

    def error(self, message: str) -> NoReturn:
        refuse(message)

    def split(self, line: str, cell: str | None) -> tuple[argparse.Namespace, str]:
        """The flags and the code. A line magic has code on its line, and no flags."""
        if cell is None:
            return self.parse_args([]), line
        try:
            flags = self.parse_args(shlex.split(line))
        except ValueError as error:
            refuse(str(error))
        flags.select = _options.selection(flags.select, flags.extend_select)
        return flags, cell


def as_written(magic: Any) -> Any:
    """Keep IPython from expanding `{x}` and `$x` in the line, which is Python code."""
    magic._ipython_magic_no_var_expand = True
    return magic


class Magics:
    def __init__(self, shell: Any) -> None:
        self.shell = shell

    @as_written
    def unsugar(self, line: str, cell: str | None = None) -> None:
        """Show the code with its sugar rewritten. Nothing is run.

        %%unsugar [--select R,...] [--extend-select R,...] [--ignore R,...]
        %unsugar CODE
        """
        flags, source = Flags().split(line, cell)
        try:
            code = rewrite(
                self.shell.transform_cell(source), select=flags.select, ignore=flags.ignore
            )
        except ValueError as error:
            refuse(str(error))
        print(code, end="")

    @as_written
    def explain(self, line: str, cell: str | None = None) -> object:
        """Run the code on the notebook's variables, and explain its operations.

        %%explain [--select R,...] [--extend-select R,...] [--ignore R,...] [--line N]
                  [--format text|json|html] [--output FILE]
        %explain CODE
        """
        __tracebackhide__ = True
        parser = Flags()
        parser.add_argument("--line", action="append", default=[])
        parser.add_argument("--all", action="store_true")
        parser.add_argument("--format", choices=["text", "json", "html"], default="text")
        parser.add_argument("--output")
        flags, source = parser.split(line, cell)
        if flags.output and (problem := unwritable(flags.output)):
            refuse(problem)
        # Lines are numbered as the notebook does: IPython drops the magic's line and blank ones.
        dropped = 0 if cell is None else 1 + cell[: -len(cell.lstrip())].count("\n")
        source = "\n" * dropped + self.shell.transform_cell(source)
        # A name of its own, by which tracebacks find the lines.
        filename = self.shell.compile.cache(source, self.number(), raw_code=f"%%explain{source}")
        try:
            session = Session(
                Files(filename.__eq__), _options.warn, flags.select, flags.ignore, flags.line, True
            )
        except ValueError as error:
            refuse(str(error))
        try:
            code = self.compile(source, filename, session)
        except BaseException:
            session.stop()
            raise
        self.shell.push({RUNTIME: operator}, interactive=False)
        try:
            exec(code, self.shell.user_global_ns, self.shell.user_ns)
            return self.shell.user_ns.pop(VALUE, None)
        finally:
            session.stop()
            report = session.report()
            assert report is not None
            if flags.output:
                report.write(flags.format, flags.output)
            else:
                display = __import__("IPython.display", fromlist=["display"]).display
                display(Explanation(report, flags.format))

    def number(self) -> int:
        """The number of the cell that is running."""
        history = self.shell.history_manager
        return len(history.input_hist_raw) - 1 if history else int(self.shell.execution_count)

    def compile(self, source: str, filename: str, session: Session) -> Any:
        compiler = session.compiler(cell=True, caller_binds=True)
        code = compiler.compile(source, filename, transform=fit_to_notebook).code
        if code.co_flags & inspect.CO_COROUTINE:
            refuse("%%explain cannot run a cell that awaits outside a function")
        return code


def fit_to_notebook(tree: ast.Module, runtime_name: str) -> None:
    """Keep the runtime apart from the notebook's variables, and save the cell's value."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id == runtime_name:
            node.id = RUNTIME
        elif isinstance(node, ast.Global):
            node.names = [RUNTIME if name == runtime_name else name for name in node.names]
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        target = ast.copy_location(ast.Name(VALUE, ast.Store()), last)
        tree.body[-1] = ast.copy_location(ast.Assign([target], last.value), last)
