"""The numbered 8 × 8 board in matplotlib. Usage: figure.py OUTPUT..."""

import sys

from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

SIDE = 8
HOLE = (0, 1)
FILLS = ("#fbeec1", "#a3c9e2", "#e58467")
INK = "#222222"
# The cells round a grid point, clockwise, as the directions of their far corners.
AROUND = ((-1, -1), (1, -1), (1, 1), (-1, 1))

# The grid point at a tile's centre, and the place in AROUND of the cell that it lacks.
Tile = tuple[int, int, int]


def solve(top: int, left: int, size: int, hole: tuple[int, int]) -> list[Tile]:
    if size == 1:
        return []
    half = size // 2
    y, x = top + half, left + half
    lacking = (1 if hole[1] >= x else -1, 1 if hole[0] >= y else -1)
    tiles = [(x, y, AROUND.index(lacking))]
    for down in (0, 1):
        for across in (0, 1):
            real = (2 * across - 1, 2 * down - 1) == lacking
            own_hole = hole if real else (y - 1 + down, x - 1 + across)
            tiles += solve(top + down * half, left + across * half, half, own_hole)
    return tiles


def outline(tile: Tile) -> list[tuple[int, int]]:
    x, y, lacking = tile
    notch, *corners = AROUND[lacking:] + AROUND[:lacking]
    before, after = (((notch[0] + dx) // 2, (notch[1] + dy) // 2) for dx, dy in corners[::-2])
    return [(x + dx, y + dy) for dx, dy in (before, (0, 0), after, *corners)]


def main(outputs: list[str]) -> None:
    tiles = solve(0, 0, SIDE, HOLE)
    figure = Figure(figsize=(3.5, 3.5), dpi=96)
    axes = figure.add_axes((0.02, 0.02, 0.96, 0.96), xlim=(0, SIDE), ylim=(SIDE, 0))
    axes.set_axis_off()
    fills = [FILLS[2 if y % 2 == 0 else (y // 2 + x // 2) % 2] for x, y, _ in tiles]
    polygons = [outline(tile) for tile in tiles]
    axes.add_collection(PolyCollection(polygons, facecolors=fills, edgecolors=INK, clip_on=False))
    axes.add_patch(Rectangle(HOLE[::-1], 1, 1, color=INK))
    for number, (x, y, lacking) in enumerate(tiles, start=1):
        dx, dy = AROUND[lacking]
        axes.text(x - dx / 2, y - dy / 2, str(number), ha="center", va="center", family="serif")
    for output in outputs:
        figure.savefig(output)


if __name__ == "__main__":
    main(sys.argv[1:])
