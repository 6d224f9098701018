"""The public functions.

The lines from each `# Keys:` to `# End of keys.`, and the `Keyword Args` of each docstring, are
written from the table of options by `UPDATE_KEYWORDS=1 cargo test --test spec keywords`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, NoReturn, Protocol

from . import _calls
from ._event import Event
from ._figure import Figure
from ._report import Report


class Array(Protocol):
    def __array__(self) -> Any: ...


File = str | PathLike[str]
Tiling = File | bytes | Array | Iterable[Iterable[int | float | str | None]]
Parts = int | str | Sequence[int | str]
Cells = str | Sequence[int] | Iterable[str | Sequence[int]]
Color = str | Sequence[float] | Array
Panels = Sequence[Mapping[str, object]]


def draw(
    tiling: Tiling | None = None,
    *,
    panel: Panels | None = None,
    # Keys: all
    order: Parts | None = None,
    size: Parts | None = None,
    board: File | Sequence[str] | None = None,
    hole: Cells | None = None,
    pieces: Parts | None = None,
    turns: Literal["all", "rotations", "none"] | None = None,
    tilings: Parts | None = None,
    distinct: bool | None = None,
    effort: int | None = None,
    seed: int | None = None,
    count: int | None = None,
    index_from: int | None = None,
    origin: Literal["top-left", "bottom-left"] | None = None,
    first_tile: int | None = None,
    visit: Parts | None = None,
    numbering: Literal["preorder", "postorder", "level", "row-major"] | None = None,
    window: Parts | None = None,
    from_: Tiling | None = None,
    layout: Literal["auto", "grid", "cells", "walls"] | str | None = None,
    figure: (
        Literal["tiling", "board", "pieces", "split", "induction", "rep-tile", "tree", "worksheet",
            "holes", "blocks", "why", "puzzle"] | None
    ) = None,
    level: int | None = None,
    show_faults: bool | None = None,
    variable: str | None = None,
    form: Literal["down", "up", "numbers", "none"] | None = None,
    braces: bool | None = None,
    quadrant_names: Parts | None = None,
    depth: int | None = None,
    shade: Cells | None = None,
    legend: bool | None = None,
    names: str | Sequence[str] | None = None,
    mark: str | Sequence[str] | None = None,
    focus: Cells | None = None,
    box: str | Sequence[str] | None = None,
    note: str | Sequence[str] | None = None,
    line: Cells | None = None,
    arrow: Cells | None = None,
    cut: Cells | None = None,
    ellipsis: Cells | None = None,
    tick: str | Sequence[str] | None = None,
    side: str | Sequence[str] | None = None,
    gridlines: Literal["uncovered", "all", "under", "none"] | None = None,
    each: Literal["level", "quadrant", "tile", "call"] | None = None,
    step: Parts | None = None,
    highlight: Literal["new", "none", "plain"] | None = None,
    sheet: bool | None = None,
    columns: int | None = None,
    subcaption: str | Sequence[str] | None = None,
    first_letter: str | None = None,
    animate: bool | None = None,
    delay: int | None = None,
    beside: Parts | None = None,
    code: File | None = None,
    call: str | None = None,
    base: Literal[1, 2] | None = None,
    labels: Literal["auto", "none", "tile", "cell"] | None = None,
    label_by: Literal["number", "piece", "orientation", "level", "letter"] | None = None,
    axes: bool | None = None,
    caption: str | None = None,
    alt: str | None = None,
    lang: Literal["en", "zh"] | None = None,
    font: File | bytes | None = None,
    theme: Literal["textbook", "print", "hatch", "outline", "slides", "dark"] | File | None = None,
    palette: (
        Literal["blues", "greys", "okabe-ito", "textbook", "tol-bright", "tol-light", "tol-muted"] |
            str | Iterable[Color] | None
    ) = None,
    color_by: (
        Literal["neighbors", "level", "orientation", "number", "quadrant", "piece", "parity"] | None
    ) = None,
    background: Color | None = None,
    font_size: float | str | None = None,
    line_width: float | str | None = None,
    output: File | Sequence[File] | None = None,
    format: Literal["svg", "png", "pdf", "tikz", "tex", "gif", "html"] | None = None,
    cell: float | str | None = None,
    width: float | str | None = None,
    margin: float | str | None = None,
    dpi: float | None = None,
    svg_layout: Literal["auto", "tiles", "compact"] | None = None,
    # End of keys.
    **unknown: NoReturn,
) -> Figure:
    """Draws a figure, which shows itself in a notebook and can be saved in any format.

    >>> draw(order=3, hole=(0, 1), theme="slides").save("board.pdf")  # doctest: +SKIP

    Args:
        tiling: A tiling to draw instead of solving a board, in any form that `check` takes.
        panel: Mixed panels for one sheet, each with options of its own that override the others.
            `"before": "+"` sets a sign or a word before a panel, and `"after"` after it.

    Keyword Args:
        order: Side 2^K, from 0 to 31; 1-4 or 1,3 gives several boards. Default: 3.
        size: The side, or any rectangle, instead of the order; 4-7 or 2x3,5x9 gives several.
        board: Any region: rows of # (cell), * (hole), . (none) and letters (tiles) between /; L:N,
            staircase:N or aztec:N; or a picture in a file.
        hole: A special cell, or center, random, all or none; may be a list. Default: the top-left
            cell of a rectangle whose area 3 does not divide.
        pieces: L, I, monomino, domino, I4 to Z4, F5 to Z5, trominoes, tetrominoes, pentominoes,
            hexominoes or a picture; :N asks for N copies. Default: L.
        turns: How pieces may be turned; all includes mirror images. Default: all.
        tilings: first, all, places in the order of all (7, 1-12), random or random:N. Default:
            first.
        distinct: List and count once the tilings that a symmetry of the board maps to each other.
        effort: N times the usual steps for a search, a count or a list. Default: 1.
        seed: The seed of `hole="random"` and `tilings="random"`. Default: 0.
        count: How many different holes `hole="random"` picks. Default: 1.
        index_from: The number of the first row and column. Default: 0.
        origin: Where counting starts; from bottom-left a pair reads X,Y. Default: top-left.
        first_tile: The number of the first tile. Default: 1.
        visit: The order of the recursive calls, or hole-first. Default: tl,tr,bl,br.
        numbering: The order in which tiles are counted. Default: preorder.
        window: Only this part of the board, given by its cell nearest the origin.
        from_: Read a printed tiling instead of solving.
        layout: How the printout is laid out; or shapes:POINT:CODES, such as shapes:corner:1,2,3,4,
            for a point and a code on each line. Default: auto.
        figure: What to draw. Default: tiling.
        level: The board after L levels of recursion; 0 is the empty board.
        show_faults: Draw a wrong tiling from `from_`, with its bad cells marked.
        variable: The letter for the order in split and induction, or the side in a tree. Default:
            k, or n.
        form: Sides as 2^k and 2^(k-1), as 2^(k+1) and 2^k, as numbers, or not at all; in a tree,
            down is n, n/2. Default: down; a tree's sizes.
        braces: Mark the sides of split and induction with braces.
        quadrant_names: Names for the quadrants of split and induction, in reading order.
        depth: How many levels tree and rep-tile show.
        shade: Fill cells: 3,4 0,0,2x4 row:2 col:2-5 quadrant:tl hole tile:7 level:2 call stand-in
            next-call diagonal:3+1; or a whole pattern: checker, diagonal:3, checker@2. Written
            CELLS[=COLOR].
        legend: A key to the colours and labels of tiles, and to the shades and marks.
        names: Names for the entries of the legend, and for `label_by`; between commas, or repeat
            it. Written TEXT.
        mark: Text or mathematics in each cell; dot, cross and circle are signs. Written CELLS=TEXT.
        focus: Everything else recedes. Written CELLS.
        box: A heavy outline round the cells, with a label. This and other marks may start with a
            style: [blue, thin, dashed]. Written CELLS[=TEXT].
        note: Text beside the board, with a leader to the cells. Written CELLS=TEXT.
        line: A path through the centres of cells. Written CELL CELL ....
        arrow: The same, with a head. Written CELL CELL ....
        cut: A path along the grid's lines; a point is named as the cell whose corner nearest the
            origin it is. Written POINT POINT ....
        ellipsis: A break in the board, with dots: that row or column stands for any number of them.
            Written row:N|col:N.
        tick: A name for one row or column, on top, bottom, left or right. Written SIDE:N=TEXT.
        side: A brace and a label along top, bottom, left or right, or along a part of it. Written
            SIDE[:FROM-TO]=TEXT.
        gridlines: Where the lines between cells show. Default: uncovered.
        each: One panel for each step, from step 0, the empty board.
        step: Keep only this step, or these: 0-2,6,last.
        highlight: Whether earlier tiles recede; plain drops the signs of the call too. Default: new
            with `each`, otherwise none.
        sheet: All panels in one figure, with sub-captions.
        columns: The panels in each row of a sheet.
        subcaption: Below each panel: auto, none, letters or a text; a list has one text each.
            Default: auto.
        first_letter: The letter of the first sub-caption. Default: a.
        animate: All panels as frames of one SVG or PNG; .gif and .html imply it.
        delay: Milliseconds for each frame; the last is held longer. Default: 800; 250 above 32
            frames.
        beside: Panes beside a series of calls or tiles: code, stack.
        code: Your own listing for the code pane; comments that end in @enter, @lay, @return, @tl,
            @tr, @bl or @br light their lines.
        call: How a call is written. Default: tile({tr}, {tc}, {dr}, {dc}, {size}).
        base: The side of the smallest calls; at 1 they only enter and return. Default: 2.
        labels: Tile numbers; auto shows them while they are legible. Default: auto.
        label_by: What the label of a tile tells. Default: number.
        axes: Coordinates on the edges.
        caption: A caption, with placeholders and $...$ mathematics.
        alt: A description for those who cannot see the figure. Default: generated.
        lang: The language of messages, and of the words that tromino adds to a figure. Default:
            `TROMINO_LANG` for messages, and otherwise en.
        font: A TrueType or OpenType font to use first.
        theme: A theme that `tromino themes` lists, or a TOML file. Default: textbook.
        palette: A palette that `tromino themes` lists, or CSS colours between commas.
        color_by: What decides a tile's colour. Default: neighbors.
        background: A CSS colour, or none.
        font_size: The size of captions, notes, axes and tile numbers.
        line_width: The outline of a tile; other lines keep their ratio to it.
        output: Where to write; may be a list; the extension picks the format.
        format: The format, whatever the extension.
        cell: The side of a cell, in px (or a bare number), pt, mm, cm or in.
        width: The width of the whole figure, instead of `cell`.
        margin: The space around the figure.
        dpi: A PNG or GIF has length * dpi / 96 pixels. Default: 96.
        svg_layout: In SVG and PDF, one polygon for each tile, or shared blocks; auto is tiles up to
            order 6. Default: auto.
    """
    return _calls.draw(dict(locals()))


def check(
    tiling: Tiling,
    *,
    strict: bool = False,
    boards: Literal["last", "all"] = "last",
    # Keys: order size board hole pieces turns index-from origin layout lang
    order: Parts | None = None,
    size: Parts | None = None,
    board: File | Sequence[str] | None = None,
    hole: Cells | None = None,
    pieces: Parts | None = None,
    turns: Literal["all", "rotations", "none"] | None = None,
    index_from: int | None = None,
    origin: Literal["top-left", "bottom-left"] | None = None,
    layout: Literal["auto", "grid", "cells", "walls"] | str | None = None,
    lang: Literal["en", "zh"] | None = None,
    # End of keys.
    **unknown: NoReturn,
) -> Report | Any:
    """Says whether a tiling is right. Each option is a demand on it, and has no default.

    >>> check([[1, 1, 1], [2, 2, 2]]).faults[0].kind
    'tile-shape'

    Args:
        tiling: Nested lists or a two-dimensional array of labels, in which None or NaN is no
            cell; the text that a program printed; or the `pathlib.Path` of such text.
        strict: Demand one label for each tile.
        boards: With "all", the result is a list, with a report for each board that is printed.

    Keyword Args:
        order: Demand a side of 2^K.
        size: Demand this side, or this rectangle.
        board: Any region: rows of # (cell), * (hole), . (none) and letters (tiles) between /; L:N,
            staircase:N or aztec:N; or a picture in a file.
        hole: Demand these holes, or none.
        pieces: L, I, monomino, domino, I4 to Z4, F5 to Z5, trominoes, tetrominoes, pentominoes,
            hexominoes or a picture; :N asks for N copies. Default: L.
        turns: How pieces may be turned; all includes mirror images. Default: all.
        index_from: The number of the first row and column. Default: 0.
        origin: Where counting starts; from bottom-left a pair reads X,Y. Default: top-left.
        layout: How the printout is laid out; or shapes:POINT:CODES, such as shapes:corner:1,2,3,4,
            for a point and a code on each line. Default: auto.
        lang: The language of messages, and of the words that tromino adds to a figure. Default:
            `TROMINO_LANG` for messages, and otherwise en.
    """
    return _calls.check(dict(locals()))


def grid(
    tiling: Tiling | None = None,
    *,
    # Keys: Board lang
    order: Parts | None = None,
    size: Parts | None = None,
    board: File | Sequence[str] | None = None,
    hole: Cells | None = None,
    pieces: Parts | None = None,
    turns: Literal["all", "rotations", "none"] | None = None,
    tilings: Parts | None = None,
    distinct: bool | None = None,
    effort: int | None = None,
    seed: int | None = None,
    count: int | None = None,
    index_from: int | None = None,
    origin: Literal["top-left", "bottom-left"] | None = None,
    first_tile: int | None = None,
    visit: Parts | None = None,
    numbering: Literal["preorder", "postorder", "level", "row-major"] | None = None,
    window: Parts | None = None,
    from_: Tiling | None = None,
    layout: Literal["auto", "grid", "cells", "walls"] | str | None = None,
    lang: Literal["en", "zh"] | None = None,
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
        order: Side 2^K, from 0 to 31; 1-4 or 1,3 gives several boards. Default: 3.
        size: The side, or any rectangle, instead of the order; 4-7 or 2x3,5x9 gives several.
        board: Any region: rows of # (cell), * (hole), . (none) and letters (tiles) between /; L:N,
            staircase:N or aztec:N; or a picture in a file.
        hole: A special cell, or center, random, all or none; may be a list. Default: the top-left
            cell of a rectangle whose area 3 does not divide.
        pieces: L, I, monomino, domino, I4 to Z4, F5 to Z5, trominoes, tetrominoes, pentominoes,
            hexominoes or a picture; :N asks for N copies. Default: L.
        turns: How pieces may be turned; all includes mirror images. Default: all.
        tilings: first, all, places in the order of all (7, 1-12), random or random:N. Default:
            first.
        distinct: List and count once the tilings that a symmetry of the board maps to each other.
        effort: N times the usual steps for a search, a count or a list. Default: 1.
        seed: The seed of `hole="random"` and `tilings="random"`. Default: 0.
        count: How many different holes `hole="random"` picks. Default: 1.
        index_from: The number of the first row and column. Default: 0.
        origin: Where counting starts; from bottom-left a pair reads X,Y. Default: top-left.
        first_tile: The number of the first tile. Default: 1.
        visit: The order of the recursive calls, or hole-first. Default: tl,tr,bl,br.
        numbering: The order in which tiles are counted. Default: preorder.
        window: Only this part of the board, given by its cell nearest the origin.
        from_: Read a printed tiling instead of solving.
        layout: How the printout is laid out; or shapes:POINT:CODES, such as shapes:corner:1,2,3,4,
            for a point and a code on each line. Default: auto.
        lang: The language of messages, and of the words that tromino adds to a figure. Default:
            `TROMINO_LANG` for messages, and otherwise en.
    """
    return _calls.grid(dict(locals()))


def count(
    *,
    # Keys: order size board hole pieces turns distinct effort seed count index-from origin lang
    order: Parts | None = None,
    size: Parts | None = None,
    board: File | Sequence[str] | None = None,
    hole: Cells | None = None,
    pieces: Parts | None = None,
    turns: Literal["all", "rotations", "none"] | None = None,
    distinct: bool | None = None,
    effort: int | None = None,
    seed: int | None = None,
    count: int | None = None,
    index_from: int | None = None,
    origin: Literal["top-left", "bottom-left"] | None = None,
    lang: Literal["en", "zh"] | None = None,
    # End of keys.
    **unknown: NoReturn,
) -> int | Any:
    """The exact number of tilings. There is no default hole. Several boards give a list.

    >>> count(size=6)
    162

    Keyword Args:
        order: Side 2^K, from 0 to 31; 1-4 or 1,3 gives several boards. Default: 3.
        size: The side, or any rectangle, instead of the order; 4-7 or 2x3,5x9 gives several.
        board: Any region: rows of # (cell), * (hole), . (none) and letters (tiles) between /; L:N,
            staircase:N or aztec:N; or a picture in a file.
        hole: A special cell, or center, random, all or none; may be a list. Default: the top-left
            cell of a rectangle whose area 3 does not divide.
        pieces: L, I, monomino, domino, I4 to Z4, F5 to Z5, trominoes, tetrominoes, pentominoes,
            hexominoes or a picture; :N asks for N copies. Default: L.
        turns: How pieces may be turned; all includes mirror images. Default: all.
        distinct: List and count once the tilings that a symmetry of the board maps to each other.
        effort: N times the usual steps for a search, a count or a list. Default: 1.
        seed: The seed of `hole="random"` and `tilings="random"`. Default: 0.
        count: How many different holes `hole="random"` picks. Default: 1.
        index_from: The number of the first row and column. Default: 0.
        origin: Where counting starts; from bottom-left a pair reads X,Y. Default: top-left.
        lang: The language of messages, and of the words that tromino adds to a figure. Default:
            `TROMINO_LANG` for messages, and otherwise en.
    """
    return _calls.count(dict(locals()))


def trace(
    tiling: Tiling | None = None,
    *,
    # Keys: Board step call base lang
    order: Parts | None = None,
    size: Parts | None = None,
    board: File | Sequence[str] | None = None,
    hole: Cells | None = None,
    pieces: Parts | None = None,
    turns: Literal["all", "rotations", "none"] | None = None,
    tilings: Parts | None = None,
    distinct: bool | None = None,
    effort: int | None = None,
    seed: int | None = None,
    count: int | None = None,
    index_from: int | None = None,
    origin: Literal["top-left", "bottom-left"] | None = None,
    first_tile: int | None = None,
    visit: Parts | None = None,
    numbering: Literal["preorder", "postorder", "level", "row-major"] | None = None,
    window: Parts | None = None,
    from_: Tiling | None = None,
    layout: Literal["auto", "grid", "cells", "walls"] | str | None = None,
    step: Parts | None = None,
    call: str | None = None,
    base: Literal[1, 2] | None = None,
    lang: Literal["en", "zh"] | None = None,
    # End of keys.
    **unknown: NoReturn,
) -> list[Event]:
    """The events of the recursion, as dictionaries. Those of several boards follow one another.

    >>> [event["call"] for event in trace(order=2, hole=(0, 1)) if event["event"] == "enter"][:2]
    ['tile(0, 0, 0, 1, 4)', 'tile(0, 0, 0, 1, 2)']

    Keyword Args:
        order: Side 2^K, from 0 to 31; 1-4 or 1,3 gives several boards. Default: 3.
        size: The side, or any rectangle, instead of the order; 4-7 or 2x3,5x9 gives several.
        board: Any region: rows of # (cell), * (hole), . (none) and letters (tiles) between /; L:N,
            staircase:N or aztec:N; or a picture in a file.
        hole: A special cell, or center, random, all or none; may be a list. Default: the top-left
            cell of a rectangle whose area 3 does not divide.
        pieces: L, I, monomino, domino, I4 to Z4, F5 to Z5, trominoes, tetrominoes, pentominoes,
            hexominoes or a picture; :N asks for N copies. Default: L.
        turns: How pieces may be turned; all includes mirror images. Default: all.
        tilings: first, all, places in the order of all (7, 1-12), random or random:N. Default:
            first.
        distinct: List and count once the tilings that a symmetry of the board maps to each other.
        effort: N times the usual steps for a search, a count or a list. Default: 1.
        seed: The seed of `hole="random"` and `tilings="random"`. Default: 0.
        count: How many different holes `hole="random"` picks. Default: 1.
        index_from: The number of the first row and column. Default: 0.
        origin: Where counting starts; from bottom-left a pair reads X,Y. Default: top-left.
        first_tile: The number of the first tile. Default: 1.
        visit: The order of the recursive calls, or hole-first. Default: tl,tr,bl,br.
        numbering: The order in which tiles are counted. Default: preorder.
        window: Only this part of the board, given by its cell nearest the origin.
        from_: Read a printed tiling instead of solving.
        layout: How the printout is laid out; or shapes:POINT:CODES, such as shapes:corner:1,2,3,4,
            for a point and a code on each line. Default: auto.
        step: Keep only this step, or these: 0-2,6,last.
        call: How a call is written. Default: tile({tr}, {tc}, {dr}, {dc}, {size}).
        base: The side of the smallest calls; at 1 they only enter and return. Default: 2.
        lang: The language of messages, and of the words that tromino adds to a figure. Default:
            `TROMINO_LANG` for messages, and otherwise en.
    """
    return _calls.trace(dict(locals()))
