"""The peers of tromino's solver: CaDiCaL, from `python-sat`, and `xcover`.

Usage: solvers.py tile BOARD.txt | rectangle ROWS COLS PIECE | count SIDE | pentominoes
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

Cell = tuple[int, int]
Tile = tuple[Cell, ...]

ELL = "#./##"
PENTOMINOES = (
    ".##/##./.#. ##### #./#./#./## ##../.### ##/##/#. ###/.#./.#. #.#/### #../#../### "
    "#../##./.## .#./###/.#. ..#./#### ##./.#./.##"
).split()


def cells_of(rows: list[str]) -> set[Cell]:
    return {(row, col) for row, line in enumerate(rows) for col, sign in enumerate(line) if sign == "#"}


def forms(picture: str) -> set[Tile]:
    """Each way that a piece can lie, with its first cell at the origin."""
    found = set()
    for swap, down, across in product((False, True), (1, -1), (1, -1)):
        cells = [(col, row) if swap else (row, col) for row, col in cells_of(picture.split("/"))]
        cells = sorted((down * row, across * col) for row, col in cells)
        found.add(tuple((row - cells[0][0], col - cells[0][1]) for row, col in cells))
    return found


def tiles(board: set[Cell], picture: str) -> Iterator[Tile]:
    for (top, left), form in product(sorted(board), sorted(forms(picture))):
        tile = tuple((top + row, left + col) for row, col in form)
        if board.issuperset(tile):
            yield tile


def decide(board: set[Cell], picture: str) -> None:
    """Prints a tiling, or exits 1 as tromino does if there is none."""
    from pysat.solvers import Cadical195

    over = defaultdict(list)
    for variable, cells in enumerate(tiles(board, picture), 1):
        for cell in cells:
            over[cell].append(variable)
    with Cadical195() as solver:
        for variables in over.values():
            solver.add_clause(variables)
            for first, second in combinations(variables, 2):
                solver.add_clause([-first, -second])
        if not solver.solve():
            sys.exit(1)
        print(*(variable for variable in solver.get_model() if variable > 0))


def tile(path: str) -> None:
    decide(cells_of(Path(path).read_text().split()), ELL)


def rectangle(rows: str, cols: str, picture: str) -> None:
    decide(set(product(range(int(rows)), range(int(cols)))), picture)


def count(side: str) -> None:
    from xcover import covers

    board = set(product(range(int(side)), repeat=2))
    print(sum(1 for _ in covers([list(cells) for cells in tiles(board, ELL)])))


def pentominoes() -> None:
    from xcover import covers

    board = set(product(range(6), range(10)))
    options = [[piece, *map(str, cells)] for piece in PENTOMINOES for cells in tiles(board, piece)]
    for cover in covers(options):
        print(*cover)


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (tile, rectangle, count, pentominoes)}
    tasks[sys.argv[1]](*sys.argv[2:])
