"""Solutions in the shapes that people give them. The arguments name a shape, and perhaps a fault."""

import itertools
import sys
from typing import List

Grid = List[List[int]]
shape, fault = (sys.argv + [""])[1:3]
n = int(input())
start = [[int(word) for word in input().split()] for _ in range(n)]
limit = {"short": 2, "long": 4}.get(fault, 3)
work = [row[:] for row in start]
best = 0


def slide(lane: List[int]) -> List[int]:
    out: List[int] = []
    fresh = False
    for tile in filter(None, lane):
        fresh = not (fresh and out[-1] == tile)
        out += [tile] if fresh else [out.pop() + (1 if fault == "odd" else tile)]
        fresh = fresh or fault == "twice"
    return out + [0] * (n - len(out))


def turned(grid: Grid, turns: int) -> Grid:
    for _ in range(turns):
        grid = [list(row) for row in zip(*grid[::-1])]
    return grid


def moved(grid: Grid, turns: int) -> Grid:  # the move
    return turned([slide(row) for row in turned(grid, turns)], -turns % 4)


def score(grid: Grid) -> None:
    global best
    best = max(0 if fault == "last" else best, *map(max, grid))


def copying(grid: Grid, count: int) -> None:
    score(grid)
    if count == limit:
        return  # the end
    if fault == "crash" and count == 1:
        print(grid[n])  # the crash
    for turns in range(1, 4, 2) if fault == "vertical" else range(4):
        child = moved(grid, turns)
        copying(child, count + 1)  # the call
        grid = child if fault == "chain" else grid


def turning(grid: Grid, count: int) -> None:
    score(grid)
    for turns in range(4 if count < limit else 0):
        turning([slide(row) for row in turned(grid, turns)], count + 1)  # the turning call


def late(grid: Grid, turns: int, count: int) -> None:
    """Makes its move after the call, so the last board is no call's."""
    grid = moved(grid, turns)
    score(grid)
    for turns in range(4 if count < limit else 0):
        late(grid, turns, count + 1)


def padded(cells: Grid, count: int) -> None:
    """Keeps the board in a corner of a larger array, as programs in C do."""
    grid = [row[:n] for row in cells[:n]]
    score(grid)
    for turns in range(4 if count < limit else 0):
        padded(with_margin(moved(grid, turns)), count + 1)


def with_margin(grid: Grid) -> Grid:
    return [row + [0] for row in grid] + [[0] * (n + 1)]


def slide_row(row: int) -> None:
    work[row] = slide(work[row])


def leaves(line: List[int]) -> None:
    """Plays whole lines, row by row, on a board that keeps what the last leaf left."""
    global work
    for turns in range(4 if len(line) < limit else 0):
        leaves(line + [turns])
    if len(line) == limit:
        work = [row[:] for row in start]
        for turns in line:
            work = turned(work, turns)
            for row in range(n):
                slide_row(row)
        score(work)


def close_gaps(grid: Grid) -> Grid:
    return [sorted(row, key=lambda tile: tile == 0) for row in grid]


def add_pairs(grid: Grid) -> Grid:
    grid = [row[:] for row in grid]
    for row, i in itertools.product(grid, range(n - 1)):
        if row[i] == row[i + 1]:
            row[i:i + 2] = 2 * row[i], 0
    return grid


def play(line: List[int]) -> Grid:
    grid = start
    for turns in line:
        grid = close_gaps(add_pairs(close_gaps(turned(grid, turns)))) if shape == "parts" else moved(grid, turns)
    return grid


if shape in ("copying", "turning"):
    {"copying": copying, "turning": turning}[shape](start, 0)
elif shape == "late":
    for first in range(4):
        late(start, first, 1)
elif shape == "padded":
    padded(with_margin(start), 0)
elif shape == "leaves":
    leaves([])
else:
    for moves in itertools.product(range(4), repeat=limit):
        score(play(list(moves)))
print(best)
