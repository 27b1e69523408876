"""The functions that `elementwise` takes, and what it needs around it."""

import pytest
from conftest import behaviour, case_id, cases, command, python
from unsugar.elementwise import Library, elementwise, register


class Column(tuple):
    """The columns of a library that unsugar has not heard of."""

    def __bool__(self):
        raise AssertionError("its truth was asked")

    def __and__(self, other):
        return Column(a and b for a, b in zip(self, other, strict=True))

    def __invert__(self):
        return Column(not a for a in self)

    def __gt__(self, other):
        return Column(a > other for a in self)


register(Column, Library())
X = Column([1, 5, 9])


def test_another_library_can_register_its_types():
    assert list(elementwise(lambda x: x > 1 and not x > 5)(X)) == [False, True, False]
    with pytest.raises(TypeError, match="`if`-`else` does not work element by element on Column"):
        elementwise(lambda x: 1 if x > 1 else 2)(X)
    with pytest.raises(TypeError, match="an instance of a subclass of Library"):
        register(Column, Library)


def test_methods_closures_defaults_and_helpers():
    low = 0

    @elementwise
    def is_high(x, limit=5):
        return low < limit and x > limit

    class Base:
        def keeps(self, x):
            return x > low

    class Filter(Base):
        @elementwise
        def keeps(self, x, *, strict=True):
            return super().keeps(x) and not (strict and is_high(x))

    low = 1
    assert list(Filter().keeps(X)) == [False, True, False]
    assert Filter().keeps(9, strict=False) is True


def test_two_lambdas_on_a_line():
    first, second = elementwise(lambda x: not x > 1), elementwise(lambda x: not x > 5)
    assert [list(first(X)), list(second(X))] == [[True, False, False], [True, True, False]]


def test_no_library_is_loaded(project):
    source = """
        import sys
        from unsugar.elementwise import elementwise
        function = elementwise(lambda x: 1 < x < 3 or x in (7,))
        print(function(2), {"numpy", "pandas", "polars", "sqlalchemy"} & set(sys.modules))
        import numpy
        print(function(numpy.arange(3)), {"pandas", "polars", "sqlalchemy"} & set(sys.modules))
    """
    pytest.importorskip("numpy")
    project({"main.py": source})
    assert behaviour(python("main.py")) == ("True set()\n[False False  True] set()\n", 0)


def test_it_survives_cloudpickle(project):
    pytest.importorskip("cloudpickle")
    pytest.importorskip("numpy")
    sender = """
        import cloudpickle, sys
        from unsugar.elementwise import elementwise
        low = 0
        odd = elementwise(lambda x: x not in (0, 2))
        sys.stdout.buffer.write(cloudpickle.dumps(elementwise(lambda x: low < x < 3 and odd(x))))
    """
    project({"main.py": sender})
    worker = "import numpy, pickle, sys; print(pickle.load(sys.stdin.buffer)(numpy.arange(3)))"
    result = python("-c", worker, input=python("main.py", text=False).stdout, text=False)
    assert result.stdout.strip() == b"[False  True False]", result.stderr


@pytest.mark.parametrize("path", cases("membership"), ids=case_id)
def test_as_a_runtime_it_leaves_plain_values_alone(path):
    result = command("run", "--extend-select=logic", "--runtime=unsugar.elementwise", path)
    assert behaviour(result) == behaviour(python(path)), result.stderr
