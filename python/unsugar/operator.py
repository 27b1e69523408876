"""The functions that rewritten code calls."""

# Every standard module but `sys` may itself be rewritten, and so be waiting for this one.
import sys

from unsugar import _native

_native.fill_operator(sys.modules[__name__])
# Some modules compute their `__all__` by asking each of their globals where it is from.
__module__ = "unsugar"
del sys, _native
