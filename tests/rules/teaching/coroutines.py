# python: >=3.10
# Coroutines run under asyncio, with cancellation, managers, iteration and real coroutines among them.
import asyncio
import contextlib


class Countdown:
    def __init__(self, start):
        self.left = start

    def __aiter__(self):
        return self

    async def __anext__(self):
        if not self.left:
            raise StopAsyncIteration
        self.left -= 1
        return await asyncio.sleep(0, self.left)

    async def __aenter__(self):
        return self

    async def __aexit__(self, kind, error, traceback):
        print("exit", kind)
        return True


class Doubled(Countdown):
    async def __anext__(self):
        return 2 * await super().__anext__()


@contextlib.asynccontextmanager
async def managed():
    yield await constant()


async def constant():
    "It awaits nothing."
    return 7


async def sleeper():
    try:
        await asyncio.sleep(60)
    finally:
        print("cleaned up", await constant())


async def main():
    async with Doubled(3) as numbers, managed() as seven:
        async for number in numbers:
            if number == 2:
                continue
            print(number, seven)
        else:
            raise KeyError
    print([await constant() + n async for n in Countdown(2)])
    task = asyncio.create_task(sleeper())
    await asyncio.sleep(0)
    task.cancel()
    print(await asyncio.gather(task, constant(), return_exceptions=True))
    try:
        await (n for n in ())
    except TypeError:
        print("a generator is not awaitable")


def inner():
    try:
        return (yield 1)
    except KeyError:
        yield "caught"


def outer():
    print("result", (yield from inner()))
    yield from [2, 3]


asyncio.run(main())
print(constant.__name__, constant.__doc__)
sending, throwing = outer(), outer()
print(next(sending), sending.send("sent"), next(throwing), throwing.throw(KeyError), *throwing)
