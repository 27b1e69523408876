# asks: I set the region before connecting, so why does it use the default one?
# surprise: 16
# cause: settings read the environment once, at import time, before main set the variable.
# cause-line: 8,14,settings.py:3
# mentions: import && before|\bonce\b|import time|already|earlier|too late
import os

import settings

def connect(service):
    return f"{service}.{settings.REGION}.internal"

def main():
    os.environ["PUZZLE_SHOP_REGION"] = "south"
    addresses = [connect(name) for name in settings.SERVICES]
    print(addresses)

main()
