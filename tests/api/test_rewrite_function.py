"""`unsugar.rewrite`, and the package itself."""

import types

import pytest
import unsugar
from conftest import python


@pytest.mark.parametrize(
    "select", ["membership, not", ["membership", "not"], {"not", "membership"}]
)
def test_rules_are_a_string_or_any_iterable(select):
    assert unsugar.rewrite("not a + b", select=select).endswith("_op.not_(a + b)")


def test_every_rule_is_the_default():
    assert unsugar.rewrite("-a + b").endswith("_op.add(_op.neg(a), b)")
    assert unsugar.rewrite("-a + b", ignore="binary").endswith("_op.neg(a) + b")
    assert unsugar.rewrite("-a + b", select=[]) == "-a + b"


def test_a_runtime_is_a_module_or_its_name():
    by_name = unsugar.rewrite("a in b", runtime="shop.queries")
    assert "shop.queries" in by_name
    assert unsugar.rewrite("a in b", runtime=types.ModuleType("shop.queries")) == by_name


@pytest.mark.parametrize("version", ["3.8", (3, 8)])
@pytest.mark.filterwarnings("ignore:the output imports unsugar")
def test_syntax_that_the_target_lacks_gives_a_warning(version):
    source = "a in b\nmatch a:\n    case 1: pass\n"
    with pytest.warns(unsugar.RewriteWarning, match="match") as caught:
        unsugar.rewrite(source, select="membership", target_version=version, filename="a.py")
    assert (caught[0].filename, caught[0].lineno) == ("a.py", 2)


def test_a_syntax_error_has_its_place():
    with pytest.raises(SyntaxError) as raised:
        unsugar.rewrite("x = 1\né = = 2\n", filename="a.py")
    error = raised.value
    assert (error.filename, error.lineno, error.offset, error.text) == ("a.py", 2, 5, "é = = 2\n")


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"select": "membershp"}, 'did you mean "membership"'),
        ({"target_version": "2.7"}, "from 3.8 to 3.15"),
        ({"runtime": "a; import b"}, "the name of a module"),
    ],
)
def test_a_bad_option_is_a_value_error(options, cause):
    with pytest.raises(ValueError, match=cause):
        unsugar.rewrite("a in b", **options)


def test_the_source_must_be_text_or_bytes():
    with pytest.raises(TypeError, match="source must be str or bytes, not function"):
        unsugar.rewrite(lambda: 1 in [1])


def test_the_runtime_and_the_hook_import_no_standard_module():
    code = "import sys; before = set(sys.modules); import unsugar.operator; unsugar.install('x')\n"
    code += "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    assert python("-c", code).stdout == "unsugar\n"


@pytest.mark.parametrize("runtime", [3, {"contains": None}, dict, len])
def test_a_runtime_that_is_no_module_is_a_type_error(runtime):
    for function, argument in (unsugar.rewrite, ""), (unsugar.install, "a"), (unsugar.unravel, len):
        with pytest.raises(TypeError, match="runtime must be a module or its name, not"):
            function(argument, runtime=runtime)
