"""The `%why` and `%%why` magics, for IPython and Jupyter."""

import argparse
import ast
import inspect
import linecache
import re
import sys
from typing import Any

from unsugar import _hook, _options, _reports, _why
from unsugar._cells import Cell, Flags, compile_cell, refuse, show, takes_code

HOW_TO_BEGIN = (
    "No earlier cell was recorded. Run `%why on`, and then the cells again; "
    "or begin one cell with `%%why`."
)
#: What IPython makes of a cell that only asks.
ASKS = re.compile(r"get_ipython\(\)\.run_(line|cell)_magic\('why', .*\)\s*")


class Why:
    def __init__(self, shell: Any) -> None:
        self.shell = shell
        #: From `%why on` to `%why off`.
        self.session: _why.Session | None = None
        self.has_recorded = False

    @takes_code
    def why(self, line: str, cell: str | None = None) -> object:
        """Say why Python did that.

        %%why [--line N] [--include PACKAGE,...] [--all] [--format text|json|html] [--output FILE]
            Run the cell, and answer for its exception or its last value.
        %why on [--include PACKAGE,...]
            Record every later cell, until `%why off`.
        %why EXPRESSION
            Trace its value back through the recorded cells.
        %why [--all] [--format text|json|html] [--output FILE]
            Answer for the exception or the last value of the cell before.
        """
        __tracebackhide__ = True
        parser = Flags()
        parser.add_argument("--line")
        parser.add_names("--include", [])
        parser.add_report()
        word, _, rest = line.strip().partition(" ")
        if cell is not None:
            return self.run(Cell(self.shell, "%%why", cell, is_line=False), parser.read(line))
        if word == "on" and rest[:2] in ("", "--"):
            self.turn_on(parser.read(rest).include)
        elif (word, rest) == ("off", ""):
            self.turn_off()
        elif word[:2] not in ("", "--"):
            self.trace(Cell(self.shell, "%why", line, is_line=True), parser.read(""))
        else:
            self.answer_for_last(parser.read(line))
        return None

    def start(self, include: list[str], line: str | None = None) -> _why.Session:
        try:
            session = _why.Session(_reports.Files(is_cell), _options.warn, line)
            session.install(_hook.Settings(include, [], [], None), ".")
        except ValueError as error:
            refuse(str(error))
        session.adopt_functions()
        return session

    def turn_on(self, include: list[str]) -> None:
        self.turn_off()
        self.session = self.start(include)
        self.shell.run_ast_nodes = self.run_ast_nodes

    def turn_off(self) -> None:
        if self.session:
            self.session.close()
            del self.shell.run_ast_nodes
        self.session, self.has_recorded = None, False

    def answer(self, session: _why.Session, flags: argparse.Namespace) -> None:
        try:
            report = session.report(all=flags.all, line=flags.line, of_last_value=True)
        except ValueError as error:
            refuse(str(error))
        show(_why.Answer, report, flags)

    def answer_for_last(self, flags: argparse.Namespace) -> None:
        if self.session and self.has_recorded:
            self.answer(self.session, flags)
        else:
            print(HOW_TO_BEGIN)

    def trace(self, cell: Cell, flags: argparse.Namespace) -> None:
        self.run(cell, flags, lets_raise=False)
        if not self.has_recorded:
            print(HOW_TO_BEGIN)

    def run(self, cell: Cell, flags: argparse.Namespace, lets_raise: bool = True) -> object:
        __tracebackhide__ = True
        if self.session and flags.include:
            refuse("recording is on already: give --include to `%why on`")
        session = self.session or self.start(flags.include, flags.line)
        try:
            code = cell.compile(session.compiler(cell=True))
            session.watch.begin(session.files.name(cell.filename))
            self.has_recorded |= session is self.session and lets_raise
            try:
                return cell.run(code)
            except Exception as error:
                session.fail(error)
                if lets_raise:
                    raise
                return None
            finally:
                self.answer(session, flags)
        finally:
            if session is not self.session:
                session.close()

    async def run_ast_nodes(
        self, statements: list[ast.stmt], name: str, interactivity: str = "last_expr", **rest: Any
    ) -> Any:
        """In the place of the shell's own method, which runs a cell statement by statement."""
        __tracebackhide__ = True
        shell, session, result = self.shell, self.session, rest.get("result")
        code = result and not result.info.silent and self.watched(statements, name, interactivity)
        if not (session and result and code):
            return await type(shell).run_ast_nodes(shell, statements, name, interactivity, **rest)
        session.watch.begin(session.files.name(name))
        self.has_recorded = True
        has_failed = await shell.run_code(code, result, async_=code.co_flags & inspect.CO_COROUTINE)
        if result.error_in_exec is not None:
            session.fail(result.error_in_exec)
        return has_failed

    def watched(self, statements: list[ast.stmt], name: str, interactivity: str) -> Any:
        """The cell's code, or None if it is left to IPython."""
        source = "".join(linecache.getlines(name))
        if not self.session or not statements or ASKS.fullmatch(source):
            return None
        if self.shell.ast_transformers:
            print("unsugar: not recorded, since an extension rewrites the cell", file=sys.stderr)
            return None
        shown = {"none": [], "all": statements}.get(interactivity, statements[-1:])

        def display_values(tree: ast.Module, runtime_name: str) -> None:
            for statement in shown:
                if isinstance(statement, ast.Expr):
                    display(statement, tree)

        try:
            compiler = self.session.compiler(cell=True)
            return compile_cell(self.shell, compiler, source, name, display_values)
        except SyntaxError:
            return None


def is_cell(path: str) -> bool:
    return _reports.cell_name(path) is not None


def display(written: ast.Expr, tree: ast.Module) -> None:
    """Make the watched form of a statement show its value, as it does at a prompt."""
    end = written.end_lineno or 0, written.end_col_offset or 0
    expressions = [it for it in tree.body if isinstance(it, ast.Expr)]
    watched = [it for it in expressions if 0 < it.lineno and (it.lineno, it.col_offset) < end][-1]
    call = ast.Call(ast.parse("__import__('sys').displayhook", mode="eval").body, [], [])
    for node in ast.walk(call):
        ast.copy_location(node, watched)
    call.args, watched.value = [watched.value], call
