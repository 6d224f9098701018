import doctest
import inspect
import os
import pickle
import re
import shlex
import subprocess
from pathlib import Path

import numpy as np
import pytest
from conftest import COMMAND, EXAMPLES, command, python

import tromino


@pytest.mark.parametrize("format", ["svg", "png", "pdf", "tikz", "tex", "gif", "html"])
def test_every_format_has_the_bytes_of_the_command(format):
    figure = tromino.draw(order=2, hole=(0, 1), theme="slides", caption='A "$2^k$" \\')
    flags = "draw -k 2 --hole 0,1 --theme slides --caption 'A \"$2^k$\" \\'"
    assert figure.render(format) == command(f"{flags} --format {format} -o -")


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"size": (5, 9)}, "--size 5x9"),
        ({"size": np.zeros((2, 3)).shape, "axes": np.True_}, "--size 2x3 --axes"),
        ({"order": np.int64(2), "hole": np.array([1, 2]), "axes": False}, "-k 2 --hole 1,2"),
        ({"order": range(1, 3), "sheet": True}, "-k 1-2 --sheet"),
        ({"size": range(4, 6), "sheet": True}, "--size 4-5 --sheet"),
        ({"size": "7x8", "hole": [(1, 1), (5, 6)]}, "--size 7x8 --hole 1,1 --hole 5,6"),
        ({"board": ["AAB##", "CCB##"], "figure": "board"}, "--board AAB##/CCB## --figure board"),
        ({"size": 4, "pieces": ["L", "domino"]}, "--size 4 --pieces L,domino"),
        ({"index_from": 1, "hole": (1, 2), "cell": 20.5}, "--index-from 1 --hole 1,2 --cell 20.5"),
        ({"hole": "random", "seed": 2**64 - 1}, f"--hole random --seed {2**64 - 1}"),
        (
            {"window": (0, 0, 2, 4), "palette": ["red", "tan", "#abc"]},
            "--window 0,0,2x4 --palette red,tan,#abc",
        ),
        ({"shade": ["checker"], "mark": "0,1=x"}, "--shade checker --mark 0,1=x"),
    ],
)
def test_python_values_mean_what_flags_do(options, flags):
    assert tromino.draw(**options).svg().encode() == command(f"draw {flags}")


def test_panels_are_a_list_of_dictionaries():
    Path("a.toml").write_text(
        "[[panel]]\norder = 1\n[[panel]]\nbefore = '+'\nsize = '2x3'\nfirst-tile = 4\n"
    )
    figure = tromino.draw(panel=[{"order": 1}, {"before": "+", "size": (2, 3), "first_tile": 4}])
    assert figure.svg().encode() == command("draw --spec a.toml")


def test_several_panels_are_a_sequence():
    levels = tromino.draw(order=2, each="level")
    steps = [command(f"draw -k 2 --each level --step {step}").decode() for step in range(3)]
    assert [level.svg() for level in levels] == steps
    assert levels[-1].svg() == steps[2] and [it.svg() for it in levels[1:]] == steps[1:]
    assert levels.pdf() == command("draw -k 2 --each level --format pdf -o -")
    with pytest.raises(IndexError):
        levels[3]
    with pytest.raises(tromino.Error, match=r"3 pictures.*\n.*figure\[0\]"):
        levels.svg()


@pytest.mark.parametrize("path", ["a.svg", "图/{step:02}.png", "a.pdf", "a.gif"])
def test_save_writes_the_files_of_the_command(path):
    paths = tromino.draw(order=1, each="level").save(Path("ours") / path)
    command(f"draw -k 1 --each level -o theirs/{path}")
    ours, theirs = (
        {file.relative_to(top): file.read_bytes() for file in top.rglob("*") if file.is_file()}
        for top in (Path("ours"), Path("theirs"))
    )
    assert ours == theirs and sorted(paths) == sorted("ours" / name for name in ours)


def test_saving_keeps_links_and_modes_and_a_failure_changes_nothing():
    real = Path("real.tikz")
    real.write_text("old")
    real.chmod(0o640)
    os.symlink(real, "link.tikz")
    with pytest.raises(tromino.Error):
        tromino.draw(each="level", animate=True).save("link.tikz")
    assert real.read_text() == "old"
    tromino.draw(output="link.tikz")
    assert "tikzpicture" in real.read_text() and real.stat().st_mode & 0o777 == 0o640
    assert sorted(os.listdir()) == ["link.tikz", "real.tikz"]
    with pytest.raises(tromino.Error, match="cannot write real.tikz/a.svg"):
        tromino.draw().save("real.tikz/a.svg")


def test_a_font_may_be_bytes():
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    assert tromino.draw(font=font.read_bytes()).svg() == tromino.draw(font=font).svg()
    assert tromino.draw(font=font).svg() != tromino.draw().svg()


@pytest.mark.parametrize(
    ("options", "kind", "text"),
    [
        ({"theme": "slids"}, "InvalidTheme", "did you mean `slides`"),
        ({"colour_by": "level"}, "InvalidOption", "did you mean `color_by`"),
        ({"order": 2, "size": 4}, "InvalidOption", "cannot both"),
        ({"size": [5, 9]}, "InvalidOption", "one board or two"),
        ({"order": 2.5}, "InvalidOption", "whole number"),
        ({"caption": object()}, "InvalidOption", "type object"),
        ({"caption": "\udcff"}, "InvalidOption", "Unicode"),
        ({"output": "-"}, "InvalidOption", "standard output"),
        ({"show_faults": True}, "InvalidOption", "`from_"),
        ({"size": 3}, "NoTiling", "3 × 3"),
        ({"order": 20}, "Limit", "`window="),
    ],
)
def test_errors_have_a_message_and_a_hint_in_keywords(options, kind, text):
    with pytest.raises(tromino.Error) as caught:
        tromino.draw(**options)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.kind == kind and text in str(error)
    assert str(error).startswith(error.message) and str(error).endswith(error.hint or "")
    assert "--" not in str(error) and error.line is None


def test_a_warning_comes_once_from_the_line_that_drew():
    with pytest.warns(tromino.FigureWarning, match="`depth` has no effect") as caught:
        figure = tromino.draw(depth=2)
        figure.svg(), figure.png(), figure[0].svg()
    assert [warning.filename for warning in caught] == [__file__]


def test_grids_and_counts():
    printed = command("grid --size 5x9").decode().splitlines()
    assert tromino.grid(size="5x9") == [[int(it) for it in row.split()] for row in printed]
    assert tromino.grid(board="#./##") == [[1, None], [1, 1]]
    assert tromino.grid("7 0\n7 7") == [[7, 0], [7, 7]]
    assert len(tromino.grid(size=(2, 3), tilings="all")) == 2
    assert tromino.grid(board="#./##", tilings="all") == [[[1, None], [1, 1]]]
    assert tromino.count(size=6, effort=2) == 162
    assert tromino.count(size=12) == 2_033_502_499_954
    assert tromino.count(size="2x1-6", pieces="L,domino") == [1, 2, 5, 11, 24, 53]
    assert tromino.count(size=(2, 45_000)) == 2**15_000


def test_each_keyword_is_documented_and_each_flag_is_a_keyword():
    flags = set(re.findall(r"^ +(?:-\w, )?--([a-z-]+)", command("draw --help").decode(), re.M))
    for function in (tromino.draw, tromino.check, tromino.grid, tromino.count):
        for name in inspect.signature(function).parameters.keys() - {"unknown"}:
            assert f"\n    {name}: " in inspect.getdoc(function)
    keywords = {
        name.rstrip("_").replace("_", "-") for name in inspect.signature(tromino.draw).parameters
    }
    assert keywords - flags <= {"tiling", "unknown", "panel", "before"}


def test_a_type_checker_takes_good_calls_and_refuses_bad_ones():
    Path("use.py").write_text(
        "import numpy, tromino\n"
        "svg: str = tromino.draw(size=(5, 9), hole=[(0, 1), (2, 2)], theme='a.toml')[0].svg()\n"
        "valid: bool = tromino.check(numpy.zeros((2, 2)), hole=(0, 1)).valid\n"
        "total: int = tromino.count(size=6) + len(tromino.grid([[1, 0], [1, 1]])[0])\n"
        "tromino.draw(each='levels')\n"
        "tromino.draw(ordr=3)\n"
    )
    printed = python("-m", "mypy", "--strict", "use.py").stdout
    assert re.findall(r"use.py:(\d): error", printed) == ["5", "6"], printed


def test_the_examples_of_the_docstrings_and_of_the_manual_run():
    for module in (tromino, tromino._functions):
        assert doctest.testmod(module).failed == 0
    page, names = (EXAMPLES.parent / "docs/python.md").read_text(), {}
    examples = re.findall(r"^```python\n(.*?)^```", page, re.M | re.S)
    for example in examples:
        exec(example, names)
    assert examples and Path("board.pdf").exists()


def test_the_command_has_its_statuses_and_its_name():
    for line, status in (("--version", 0), ("grid --size 3", 1), ("draw --nope", 2)):
        assert (
            subprocess.run([COMMAND, *shlex.split(line)], capture_output=True).returncode == status
        )
    assert python("-m", "tromino", "--version").stdout == f"tromino {tromino.__version__}\n"


def test_importing_needs_nothing_heavy():
    code = "import sys, tromino; tromino.draw()._repr_mimebundle_(); print(*sys.modules)"
    loaded = set(python("-c", code).stdout.split())
    assert "tromino" in loaded and not loaded & {"numpy", "markdown", "sphinx", "IPython"}
