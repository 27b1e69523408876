# python: >=3.10
# An exhausted iterator is released before the loop's `else` runs.
import sys


class Empty:
    def __aiter__(self):
        return self

    async def __anext__(self):
        raise StopAsyncIteration

    def __del__(self):
        print("released", sys.exc_info()[0])


async def main():
    async for _ in Empty():
        pass
    else:
        print("else")


try:
    main().send(None)
except StopIteration:
    print("done")
