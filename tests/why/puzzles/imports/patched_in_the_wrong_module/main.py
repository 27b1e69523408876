# asks: I patched rates.lookup, so why is the real rate still used?
# surprise: 14
# cause: quotes bound its own name lookup with from-import, so replacing the attribute in rates does not affect it.
# cause-line: 11,quotes.py:1
# mentions: import && own (name|binding|reference|copy|.?lookup)|cop(y|ied|ies)|separate|original|quotes\.lookup|still (refers|points|holds|names|bound)|\bold\b
from unittest import mock

import quotes

def check_doubling():
    with mock.patch("rates.lookup", return_value=2):
        return quotes.convert(10, "NOK")

print(check_doubling())
