"""Objects, special methods, recursion and generators: a binary search tree."""

from collections.abc import Iterator


class Version:
    def __init__(self, major: int, minor: int) -> None:
        self.major = major
        self.minor = minor

    def __lt__(self, other: "Version") -> bool:
        if self.major != other.major:
            return self.major < other.major
        return self.minor < other.minor


class Tree:
    def __init__(self, key: Version) -> None:
        self.key = key
        self.left: Tree | None = None
        self.right: Tree | None = None

    def __iter__(self) -> Iterator[Version]:
        if self.left is not None:
            yield from self.left
        yield self.key
        if self.right is not None:
            yield from self.right


def insert(tree: Tree | None, key: Version) -> Tree:
    if tree is None:
        return Tree(key)
    if key < tree.key:
        tree.left = insert(tree.left, key)
    else:
        tree.right = insert(tree.right, key)
    return tree


def main() -> None:
    state, total = 1, 0
    for _ in range(10):
        tree = Tree(Version(50, 0))
        for _ in range(10_000):
            state = state * 48271 % 2147483647
            tree = insert(tree, Version(state % 100, state // 100 % 1000))
        total += sum(index * key.minor for index, key in enumerate(tree))
    print(total)


main()
