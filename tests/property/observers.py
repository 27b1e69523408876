"""What a debugger and coverage.py see of a program while it runs."""

import ast
import os
import sys


def first_lines(source):
    """For each line, the one on which its statement or header starts, or their decorators do."""
    firsts, lines = {}, source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.match_case):
            first, last = node.pattern.lineno, node.body[-1].end_lineno
        elif isinstance(node, ast.stmt | ast.ExceptHandler):
            first, last = node.lineno, node.end_lineno
            if lines[first - 1][: node.col_offset].strip():
                firsts.update(dict.fromkeys(range(first, last + 1), firsts[first]))
                continue
            for decorator in getattr(node, "decorator_list", [])[:1]:
                first = max(n for n in range(decorator.lineno) if lines[n].lstrip()[:1] == "@") + 1
        else:
            continue
        firsts.update(dict.fromkeys(range(first, last + 1), first))
    return firsts


def steps(path, source, run):
    """The statements at which a debugger stops, without those where it stops again at once."""
    firsts, seen, last = first_lines(source), [], {}

    def trace(frame, event, _):
        code = frame.f_code
        if code.co_filename != path or code.co_name.endswith(("comp>", "<genexpr>")):
            return None
        # pdb fails on a frame that has no line. CPython's own `except*` can leave one so.
        lacks_line = frame.f_lineno is None and event != "call" and "except*" not in source
        if (event == "line" and frame.f_lineno) or lacks_line:
            step = f"{event} {firsts.get(frame.f_lineno)}"
            if last.get(frame) != step:
                seen.append(step)
            last[frame] = step
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        run()
    finally:
        sys.settrace(previous)
    return seen


def covered(path, source, run):
    """The lines and branches that coverage.py reports as missed."""
    import coverage

    with open(path, "w", encoding="utf-8") as file:
        file.write(source)
    measure = coverage.Coverage(branch=True, data_file=None, config_file=False, include=[path])
    # The other core guesses where a branch leads, and an exception can make it guess wrong.
    measure.set_option("run:core", "ctrace")
    with measure.collect():
        run()
    try:
        analysis = measure._analyze(path)
    finally:
        os.remove(path)
    lines = [f"line {line}" for line in sorted(analysis.missing)]
    return lines + [f"branch {item}" for item in sorted(analysis.missing_branch_arcs().items())]
