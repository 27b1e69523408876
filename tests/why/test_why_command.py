"""`unsugar why` and `unsugar.why`: the question, the limits and the formats."""

import json
import os
import sys

import pytest
import unsugar
from asking import ask, kinds, lines
from conftest import command, python, write

PROGRAM = """\
import sys
total = 0
for n in (1, 2, 3):
    total += n
if total > 10:
    print("many")
print("total", total)
last = total * 2
"""


@pytest.mark.parametrize(
    "ending, flags, line, outcome",
    [
        ("", [], 7, "'total', 6"),
        ("", ["--line=4"], 4, "6"),
        ("", ["--line=main.py:8"], 8, "12"),
        ("", ["--line=6"], 6, "never ran"),
        ("[][last]", [], 9, {"type": "IndexError", "message": "list index out of range"}),
        ("[][last]", ["--line=2"], 2, "0"),
        ("sys.exit(3)", [], 9, {"type": "SystemExit", "message": "3"}),
        ("sys.exit()", [], 7, "'total', 6"),
    ],
)
def test_the_question(tmp_path, ending, flags, line, outcome):
    result, answer = ask(tmp_path, PROGRAM + ending, *flags)
    plain = python("main.py", cwd=tmp_path)
    assert (result.stdout, result.returncode) == (plain.stdout, plain.returncode)
    assert result.stderr.replace(str(tmp_path), "") == plain.stderr.replace(str(tmp_path), "")
    question = answer["question"]
    assert (question["line"], question.get("error") or question["result"]) == (line, outcome)


def test_a_line_that_never_ran_gets_the_branch_that_passed_it(tmp_path):
    _, answer = ask(tmp_path, PROGRAM, "--line=6")
    assert (kinds(answer)[0], answer["causes"][0]["line"]) == ("passed-by", 5)
    assert {2, 3, 4, 5} <= set(lines(answer))


@pytest.mark.parametrize("line, message", [("99", "holds no code"), ("x.py:1", "never imported")])
def test_a_line_that_is_not_there(line, message):
    result = command("why", "--line", line, "-c", "print(1)")
    assert (result.stdout, result.returncode) == ("1\n", 2)
    assert message in result.stderr


def test_the_history_is_limited_unless_all_is_asked_for(tmp_path):
    source = "x0 = 1\n" + "".join(f"x{n + 1} = x{n} + 1\n" for n in range(40)) + "print(x40)"
    (_, short), (_, whole) = ask(tmp_path, source), ask(tmp_path, source, "--all")
    assert (lines(short), short["omitted"]) == (list(range(23, 43)), 22)
    assert (lines(whole), whole["omitted"]) == (list(range(1, 43)), 0)


def test_the_history_has_only_what_led_to_it(tmp_path):
    source = """\
        class Tally:
            count = other = 0
        tally, table = Tally(), {"a": 0, "b": 0}
        tally.count += 2
        tally.other += 3
        table["a"] += tally.count
        table["b"] += tally.other
        print(table["a"])
    """
    assert {4, 6} <= set(lines(ask(tmp_path, source)[1])) <= {2, 3, 4, 6, 8}


def test_own_modules_are_recorded_and_libraries_when_included(tmp_path):
    files = {
        "main.py": "import shop\nshop.load('{')",
        "shop.py": "import json\ndef load(text):\n    return json.loads(text)",
    }
    _, answer = ask(tmp_path, files)
    assert answer["question"]["file"] == "shop.py"
    assert "To look inside, include json." in answer["notes"][0]
    _, answer = ask(tmp_path, files, "--include=json")
    assert answer["question"]["file"].endswith("decoder.py")


def test_an_address_that_is_used_again_is_another_object(tmp_path):
    source = """\
        def fill(n):
            row = []
            row.append(n)
            return len(row)
        fill(1)
        print([])
    """
    _, answer = ask(tmp_path, source)
    assert (answer["causes"], answer["history"]) == ([], [])


@pytest.mark.parametrize(
    "value, shown",
    [
        ("Order('tea', 2)", "Order(item='tea', qty=2)"),
        ("Colour.RED", "Colour.RED"),
        ("datetime.date(2020, 1, 2)", "date(2020, 1, 2)"),
        ("decimal.Decimal('1.50')", "Decimal('1.50')"),
        ("fractions.Fraction(1, 3)", "Fraction(1, 3)"),
        ("pathlib.PurePosixPath('a', 'b')", "'a/b'"),
        ("datetime", "<module datetime>"),
    ],
)
def test_values_are_read_without_running_any_code(value, shown):
    source = f"""
        import datetime, decimal, enum, fractions, pathlib
        class Order:
            def __init__(self, item, qty): self.item, self.qty = item, qty
            def __repr__(self): raise SystemExit
            def __getattribute__(self, name): raise SystemExit
        Colour = enum.Enum("Colour", "RED")
        {value}
    """
    assert shown in unsugar.why(source, {}).question["result"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_long_run_takes_bounded_memory_and_says_what_was_dropped(tmp_path):
    source = """\
        import re
        rows = [[0] * 2] * 2
        for n in range(600_000):
            pair = [n, str(n)]
        rows[0][0] = 1
        # Not `getrusage`, whose peak starts at that of the parent process.
        peak = re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1]
        print(peak, rows)
    """
    result, answer = ask(tmp_path, source)
    assert int(result.stdout.split()[0]) < 256_000
    assert "events were dropped" in answer["notes"][0]
    assert kinds(answer)[0] == "repeated-item"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("# note", "# coding: latin-1").encode("latin-1"),
        lambda text: text.replace("    ", "\t").encode(),
    ],
)
def test_a_file_is_answered_however_it_was_saved(tmp_path, saved):
    source = "# note\nif True:\n    größe = ['é'].sort()\nprint(größe)\n"
    assert ask(tmp_path, {"main.py": saved(source)})[1] == ask(tmp_path, source)[1]


def test_the_programs_text_cannot_drive_the_terminal():
    result = command("why", "-c", "x = '\x1b[2J'  # \x1b[2J\nraise ValueError(x)")
    assert "ValueError" in result.stdout and "\x1b" not in result.stdout


def test_the_function_sees_the_caller_and_its_modules(tmp_path):
    caller = """\
        import sys, shop, unsugar
        code, stock = shop.cheapest.__code__, [2, 1]
        print(unsugar.why("best = shop.cheapest(stock)\\nbest[0]", format="json"))
        print(shop.cheapest.__code__ == code, "best" in globals(), file=sys.stderr)
    """
    write(tmp_path, {"main.py": caller, "shop.py": "def cheapest(all):\n    return all.sort()"})
    result = python("main.py", cwd=tmp_path)
    cause = json.loads(result.stdout)["causes"][0]
    assert (cause["kind"], cause["file"], cause["line"]) == ("in-place-returns-none", "shop.py", 2)
    assert result.stderr == "True False\n"


def test_the_functions_arguments(project):
    project({})
    answer = unsugar.why("a = x / 2\nb = a", {"x": 4}, line=1, output="answer.txt")
    assert answer.question["result"] == "2.0" and "x = 4" in answer.history[0]["text"]
    assert os.path.getsize("answer.txt") == len(answer.text().encode())
    with pytest.raises(TypeError, match="give the code as a string"):
        unsugar.why(1 in [1])
    with pytest.raises(SyntaxError):
        unsugar.why("1 +")
