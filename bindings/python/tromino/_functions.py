"""The public functions.

The lines from each `# Keys:` to `# End of keys.`, and the `Keyword Args` of each docstring, are
written from the table of options by `UPDATE_KEYWORDS=1 cargo test --test spec keywords`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, NoReturn, Protocol

from . import _calls
from ._figure import Figure
from ._report import Report


class Array(Protocol):
    def __array__(self) -> Any: ...


File = str | PathLike[str]
Tiling = File | bytes | Array | Iterable[Iterable[int | float | str | None]]
Parts = int | str | Sequence[int | str]
Cells = str | Sequence[int] | Iterable[str | Sequence[int]]
Panels = Sequence[Mapping[str, object]]


def draw(
    tiling: Tiling | None = None,
    *,
    # Keys: all
    # End of keys.
    **unknown: NoReturn,
) -> Figure:
    """Draws a figure, which shows itself in a notebook and can be saved in any format.

    >>> draw(order=3, hole=(0, 1), theme="slides").save("board.pdf")  # doctest: +SKIP

    Args:
        tiling: A tiling to draw instead of solving a board, in any form that `check` takes.

    Keyword Args:
    """
    return _calls.draw(dict(locals()))


def check(
    tiling: Tiling,
    *,
    strict: bool = False,
    # Keys: order size board hole pieces turns index-from origin
    # End of keys.
    **unknown: NoReturn,
) -> Report:
    """Says whether a tiling is right. Each option is a demand on it, and has no default.

    >>> check([[1, 1, 1], [2, 2, 2]]).faults[0].kind
    'tile-shape'

    Args:
        tiling: Nested lists or a two-dimensional array of labels, in which None or NaN is no
            cell; the text that a program printed; or the `pathlib.Path` of such text.
        strict: Demand one label for each tile.

    Keyword Args:
    """
    return _calls.check(dict(locals()))


def grid(
    tiling: Tiling | None = None,
    *,
    # Keys: Board
    # End of keys.
    **unknown: NoReturn,
) -> list[list[int | None]] | Any:
    """The tile numbers, row by row: 0 is a hole (-1 if a tile is numbered 0), and None is no cell.

    Several boards or tilings give a list of grids.

    >>> grid(order=1, hole=(0, 1))
    [[1, 0], [1, 1]]

    Args:
        tiling: A tiling to read instead of solving a board, in any form that `check` takes.

    Keyword Args:
    """
    return _calls.grid(dict(locals()))


def count(
    *,
    # Keys: order size board hole pieces turns distinct seed count index-from origin
    # End of keys.
    **unknown: NoReturn,
) -> int | Any:
    """The exact number of tilings. There is no default hole. Several boards give a list.

    >>> count(size=6)
    162

    Keyword Args:
    """
    return _calls.count(dict(locals()))
