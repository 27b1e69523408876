# asks: The reply is OK, so why does the comparison fail?
# surprise: 9
# cause: b64decode returns bytes, and bytes never equal a str.
# cause-line: 8,9
# mentions: bytes && \bstrs?\b|string|\btext\b
import base64

reply = base64.b64decode("T0s=")
print(reply == "OK")
