"""The table of what the standard library gained, against the real interpreters."""

import json

import pytest
from conftest import ROOT
from targets import VERSIONS, output

TABLE = ROOT / "crates" / "unsugar" / "src" / "backport" / "library.txt"

# For each entry: whether this Python has it, or None if that cannot be seen.
PROBE = """
import importlib, inspect, json, re, sys
def has(module, entry):
    name, brackets, keyword = re.match(r"(\\w*)(\\[\\])?(?:\\((\\w+)\\))?", entry).groups()
    try:
        found = importlib.import_module(module)
        found = getattr(found, name) if name else found
        if keyword:
            parameters = inspect.signature(found).parameters
            return keyword in parameters or (None if "kwargs" in parameters else False)
        return not brackets or isinstance(found[int], sys.modules["types"].GenericAlias)
    except ValueError:
        return None
    except (ImportError, AttributeError, TypeError):
        return None if brackets and module == "collections.abc" and name == "Callable" else False
import site; site.setquit(); site.setcopyright(); site.sethelper()
print(json.dumps([has(*entry) for entry in json.load(sys.stdin)]))
"""


def entries(version):
    lines = [
        line.split() for line in TABLE.read_text().splitlines() if line.startswith(version + " ")
    ]
    return [
        (module, name) for _, module, *names in lines if module != "*" for name in names or [""]
    ]


def those_with(verdict, listed, version):
    printed = output(version, "-W", "ignore", "-c", PROBE, input=json.dumps(listed), bare=True)
    return [entry for entry, has in zip(listed, json.loads(printed), strict=True) if has is verdict]


@pytest.mark.parametrize("version", VERSIONS)
def test_each_entry_came_in_its_version(version):
    listed = entries(version)
    assert listed and those_with(False, listed, version) == []
    if version != VERSIONS[0]:
        assert those_with(True, listed, VERSIONS[VERSIONS.index(version) - 1]) == []
