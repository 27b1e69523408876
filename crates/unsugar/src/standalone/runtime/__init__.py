"""The runtime in plain Python, for Python 3.8 and later.

A standalone file starts with the definitions of this package that it needs, in one scope and
without their annotations, docstrings and comments. So a name means the same in every module here.
Each top-level statement is copied or left out as a whole, and every built-in that it mentions is
captured first.

cloudpickle may copy all that a helper refers to into another process. One operation may also meet
the helpers of two preludes, so an object that passes between helpers never holds `_missing`.

Where a construct fails before it has done anything, a helper runs the real construct, so that the
interpreter words the error.
"""
