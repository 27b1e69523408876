"""Built-in functions that stand on special methods, as the model does them."""

import sys

from unsugar import _native, operator

_native.fill_builtins(sys.modules[__name__], operator)
del sys, _native, operator
