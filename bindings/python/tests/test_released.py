"""The names of each release keep working: these lists only ever grow."""

import inspect
from pathlib import Path

import pytest

import tromino

TABLE = Path(__file__).parents[3] / "tests/fixtures/version-2/keys.tsv"
ROWS = [line.split("\t") for line in TABLE.read_text().splitlines()[1:]]
BOARD = "order size board hole pieces turns index_from origin"


def keywords(section=""):
    names = (row[0].replace("-", "_") for row in ROWS if row[1].startswith(section))
    return " ".join("from_" if name == "from" else name for name in names)


@pytest.mark.parametrize(
    ("function", "positional", "named"),
    [
        (tromino.draw, "tiling", f"panel {keywords()}"),
        (tromino.grid, "tiling", keywords("Board")),
        (tromino.check, "tiling", f"strict {BOARD}"),
        (tromino.count, "", f"distinct seed count {BOARD}"),
        (tromino.Error.__init__, "self message hint kind line text", ""),
        (tromino.Figure.render, "self format", ""),
        (tromino.Figure.save, "self path", ""),
    ],
)
def test_the_functions_of_0_2_keep_their_arguments(function, positional, named):
    found = inspect.signature(function).parameters
    assert list(found)[: len(positional.split())] == positional.split()
    assert set(named.split()) <= set(found)


def test_the_results_of_0_2_keep_their_attributes():
    figure = tromino.draw(order=1, hole=(0, 1), cell=10, margin=0, alt="A tile")
    assert isinstance(figure, tromino.Figure) and len(figure) == len(figure[:]) == 1
    assert (figure.alt, figure.size, figure.notes) == ("A tile", (20, 20), [])
    files = [figure.svg().encode(), figure.png(), figure.pdf()]
    assert files == [figure[0].render(format) for format in ("svg", "png", "pdf")]
    assert figure.save("a.svg") == [Path("a.svg")]

    report = tromino.check([[1, 0], [1, 1]])
    assert isinstance(report, tromino.Report) and isinstance(report.figure, tromino.Figure)
    assert (report.valid, report.faults, report.notes, report.recursive) == (True, [], [], True)
    assert (report.rows, report.cols, report.holes, report.tiles) == (2, 2, [(0, 1)], 1)
    fault = tromino.check([[1, 1, 1], [2, 2, 2]]).faults[0]
    assert fault == tromino.Fault("tile-shape", [(0, 0), (0, 1), (0, 2)], str(fault))
    assert fault._fields[:3] == ("kind", "cells", "message")

    with pytest.raises(tromino.Error) as caught:
        tromino.draw(order=1, hole=(2, 2))
    error = caught.value
    assert (error.kind, error.line) == ("InvalidOption", None)
    assert str(error) == f"{error.message}\nhint: {error.hint}"
    assert issubclass(tromino.FigureWarning, UserWarning) and tromino.__version__[0].isdigit()


def test_the_values_of_0_2_keep_their_meaning():
    expected = tromino.draw(size="4x4", hole="0,1", cell="12.5", axes="true").svg()
    for size, hole in [(4, (0, 1)), (4.0, [(0.0, 1.0)]), ((4, 4), ["0,1"]), (range(4, 5), [0, 1])]:
        assert tromino.draw(size=size, hole=hole, cell=12.5, axes=True).svg() == expected
    for bad in [{"seed": 10**50}, {"cell": float("nan")}, {"hole": []}, {"caption": True}]:
        with pytest.raises(tromino.Error, match=next(iter(bad))):
            tromino.draw(**bad)
