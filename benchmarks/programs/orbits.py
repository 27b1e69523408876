"""Floating-point arithmetic on attributes: bodies that attract one another."""

from dataclasses import dataclass
from itertools import combinations


@dataclass
class Body:
    mass: float
    x: float
    y: float
    vx: float
    vy: float


def advance(bodies: list[Body], step: float) -> None:
    for one, other in combinations(bodies, 2):
        dx, dy = other.x - one.x, other.y - one.y
        pull = step / (dx * dx + dy * dy + 0.01) ** 1.5
        one.vx += dx * other.mass * pull
        one.vy += dy * other.mass * pull
        other.vx -= dx * one.mass * pull
        other.vy -= dy * one.mass * pull
    for body in bodies:
        body.x += body.vx * step
        body.y += body.vy * step


def main() -> None:
    bodies = [Body(100, 0, 0, 0, 0)] + [Body(0.1, n, 0, 0, (100 / n) ** 0.5) for n in range(1, 7)]
    for _ in range(40_000):
        advance(bodies, 0.001)
    print([round(body.x, 6) for body in bodies])


main()
