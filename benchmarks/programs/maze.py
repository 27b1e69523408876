"""Sets, tuples and membership tests: a breadth-first search of a grid."""

from collections import deque

SIZE = 220
Cell = tuple[int, int]


def farthest(start: Cell, walls: set[Cell]) -> int:
    distances = {start: 0}
    queue = deque([start])
    while queue:
        x, y = here = queue.popleft()
        for there in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            inside = 0 <= there[0] < SIZE and 0 <= there[1] < SIZE
            if inside and there not in walls and there not in distances:
                distances[there] = distances[here] + 1
                queue.append(there)
    return max(distances.values())


def main() -> None:
    walls = {(x, y) for x in range(SIZE) for y in range(SIZE) if (x * x + 3 * y * y + x) % 11 == 1}
    print([farthest((n * 25, n * 20), walls) for n in range(7)])


main()
