# python: >=3.14
import asyncio
import contextlib


@contextlib.contextmanager
def manager(name):
    print("enter", name)
    yield name
    print("exit", name)


class Grid:
    def __getitem__(self, key):
        return key

    def __setitem__(self, key, value):
        print("set", key, value)


with (  # opening
    manager("a") as a,  # first
    # between
    manager(
        "b"  # inside
    ) as b,
    manager("c"),
):  # closing
    print(a, b)
with (manager("d") as d): print(d)
with (manager("e"), manager("f")): pass
with (manager("g"),): pass
with(manager("h"))as h: print(h)

grid, point, nothing = Grid(), (1, 2), ()
print(grid[*point], grid[*point,], grid[0, *point], grid[*nothing or point], grid[*point, 1:2])
grid[*point] = 3
print(grid[x := 1], grid[y := 2, 3], {z := 4}, {w := n for n in point}, x, y, z, w)
print(sum(v := n for n in point), v)
for item in *point, *"ab":
    print(item)
items = [0]
items += *point, 3
print(items)

try:
    raise OSError
except KeyError, OSError:  # two of them
    print("caught")

wrappers = [lambda function: lambda: ("wrapped", function())]


@wrappers[0]  # a subscript
@(wrappers[0])
@first := wrappers[0]
def decorated():
    return 1


print(decorated(), first is wrappers[0])


async def numbers(count):
    for number in range(count):
        yield number


async def main():
    async with (contextlib.AsyncExitStack() as one, contextlib.AsyncExitStack() as two):
        print(one is two)
    print([[n async for n in numbers(count)] for count in (1, 2)])
    print({count: [[await asyncio.sleep(0, n) for n in range(count)] for _ in "a"] for count in (1, 2)})


asyncio.run(main())
