"""Figures and reports on their way to other programs."""

import io
import pickle
import subprocess
from multiprocessing import get_context
from pathlib import Path

import nbformat
import numpy as np
import pytest
from conftest import command, python

import tromino


def test_a_notebook_exports_to_latex_with_every_picture():
    cells = [
        "import tromino\ntromino.draw(order=2)",
        "tromino.draw(order=2, each='level')",
        "tromino.draw(order=2, each='level', animate=True)",
        "tromino.check([['$a', '$a', '$a'], [2, 2, 2]])",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(it) for it in cells])
    nbformat.write(notebook, "a.ipynb")
    exported = python("-m", "nbconvert", "--to", "latex", "--execute", "a.ipynb")
    assert exported.returncode == 0, exported.stderr
    assert "<tromino" not in Path("a.tex").read_text()
    still, series, animation, report = sorted(Path("a_files").glob("*.pdf"))
    assert still.read_bytes() == command("draw -k 2 --format pdf -o -")
    sheet = command("draw -k 2 --each level --sheet --format pdf -o -")
    assert series.read_bytes() == animation.read_bytes() == sheet
    assert "wrong" in subprocess.check_output(["pdfinfo", report], text=True)


def test_reports_come_back_from_other_processes_and_outlive_their_input():
    Path("a.txt").write_text("1 1 1\n2 2 2\n")
    tilings = [[[0, 1], [1, 1]], np.array([[1, 1], [1, 0]]), Path("a.txt")]
    wanted = [tromino.check(tiling).figure.svg() for tiling in tilings]
    with get_context("spawn").Pool(2) as pool:
        reports = pool.map(tromino.check, tilings)
    Path("a.txt").unlink()
    assert [report.valid for report in reports] == [True, True, False]
    assert [report.figure.svg() for report in reports] == wanted


def test_a_pickle_holds_what_was_drawn_and_not_what_the_lists_became():
    grid = [[0, 7], [7, 7]]
    figures = [tromino.draw(grid), tromino.draw(order=2, each="tile", hole="random", seed=3)[4]]
    second = tromino.check("0 1\n1 1\n\n2 2\n2 0\n", boards="all")[1]
    grid[0][0] = 7
    for figure in [*figures, second.figure]:
        assert pickle.loads(pickle.dumps(figure)).svg() == figure.svg()


def test_saving_has_the_guards_of_the_command():
    Path("answer.tex").write_text("0 1\n1 1\n")
    figure = tromino.draw(Path("answer.tex"))
    for path, words in [("~/x.svg", "not expanded"), ("answer.tex", "is an input")]:
        with pytest.raises(tromino.Error, match=words):
            figure.save(path)
    assert [path.name for path in Path().iterdir()] == ["answer.tex"]
    assert Path("answer.tex").read_text() == "0 1\n1 1\n"


def test_saving_to_an_open_file():
    figure, data, text = tromino.draw(order=1), io.BytesIO(), io.StringIO()
    assert figure.save(data, "png") == figure.save(text) == []
    assert (data.getvalue(), text.getvalue()) == (figure.png(), figure.svg())
    with open("a.pdf", "wb") as file:
        figure.save(file)
    assert Path("a.pdf").read_bytes() == figure.pdf()
    with pytest.raises(tromino.Error, match='opened with "wb"'):
        figure.save(text, "png")


def test_colours_as_matplotlib_gives_them():
    wanted = command("draw --palette #ff8000,#0000ff,#336699,#00ff00 --background #ffffff")
    shares = np.array([[1, 0.5, 0, 1], [0, 0, 1, 1], [0.2, 0.4, 0.6, 1], [0, 1, 0, 1]])
    for palette in shares, [(1.0, 0.5, 0.0), (0, 0, 1), (51, 102, 153), "lime"]:
        assert tromino.draw(palette=palette, background=(1, 1, 1)).svg().encode() == wanted
    with pytest.raises(tromino.Error, match="from 0 to 1"):
        tromino.draw(palette=[(1.5, 0.0, 0.0)])
