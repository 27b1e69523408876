import io
from contextlib import nullcontext
raw = io.StringIO("a")
with nullcontext(raw) as f:
    pass
with raw:
    pass
f.read()
# never: A manager closes
