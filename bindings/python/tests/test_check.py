import array
import json
import random
import subprocess
from pathlib import Path

import numpy as np
import pytest
from conftest import COMMAND, command

import tromino

RIGHT = [[2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]
WRONG = [[2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 4, 5]]


def text(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def saved(rows):
    Path("saved.txt").write_text(text(rows))
    return Path("saved.txt")


class Frame:
    """Like a pandas DataFrame, whose items are its column names."""

    def __init__(self, rows):
        self.rows = rows

    def __array__(self):
        return np.array(self.rows)


FORMS = [
    list,
    text,
    saved,
    Frame,
    lambda rows: text(rows).encode("utf-16"),
    lambda rows: text(rows).splitlines(),
    lambda rows: str(np.array(rows)),
    lambda rows: (map(str, row) for row in rows),
    lambda rows: list(np.array(rows, "f4")),
    lambda rows: np.asfortranarray(rows),
    lambda rows: np.array(rows).repeat(2, axis=1)[:, ::2],
    lambda rows: memoryview(array.array("h", sum(rows, []))).cast("B").cast("h", (4, 4)),
    *(
        lambda rows, kind=kind: np.array(rows).astype(kind)
        for kind in [
            "i1",
            "u1",
            "i2",
            "u2",
            "i4",
            "u4",
            "i8",
            "u8",
            ">i4",
            "f2",
            "f4",
            "f8",
            "O",
            "U2",
        ]
    ),
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_grid_is_read_alike(form):
    report = tromino.check(form(RIGHT), order=2, hole=(0, 1))
    assert report and (report.rows, report.cols, report.tiles) == (4, 4, 5)
    assert report.holes == [(0, 1)] and report.recursive
    assert tromino.check(form(WRONG)).faults == tromino.check(WRONG).faults != []
    assert tromino.draw(form(RIGHT)).svg().encode() == command(f"draw --from {saved(RIGHT)}")


def test_verdicts_are_those_of_the_command():
    dice = random.Random(1)
    for _ in range(12):
        hole = dice.randrange(8), dice.randrange(8)
        rows = tromino.grid(hole=hole)
        rows[dice.randrange(8)][dice.randrange(8)] = dice.randrange(1, 22)
        line = [COMMAND, "check", "--json", "--hole", f"{hole[0]},{hole[1]}", saved(rows)]
        theirs = json.loads(subprocess.run(line, capture_output=True).stdout)
        ours = tromino.check(np.array(rows), hole=hole)
        assert ours.valid == theirs["valid"]
        assert (
            json.loads(json.dumps([fault._asdict() for fault in ours.faults])) == theirs["faults"]
        )


def test_a_report_prints_as_the_command_does_and_draws_its_faults():
    printed = subprocess.run(
        [COMMAND, "check", saved(WRONG)], capture_output=True, text=True
    ).stdout
    report = tromino.check(WRONG)
    assert f"saved.txt: {report}\n" == printed and not report
    assert report.figure.svg().encode() == command("draw --from saved.txt --show-faults")
    with pytest.raises(tromino.Error, match="2 faults"):
        tromino.draw(WRONG)


def test_demands():
    assert [fault.kind for fault in tromino.check(RIGHT, hole=(0, 0)).faults] == ["hole-place"]
    assert tromino.check(RIGHT, hole=(1, 2), index_from=1)
    reused = [[1, 1, 2, 1, 1, 2], [1, 2, 2, 1, 2, 2]]
    assert tromino.check(reused) and not tromino.check(reused, strict=True)
    assert tromino.check([[1, 1, 1]], pieces="I") and not tromino.check([[1, 1, 1]])


def test_none_nan_and_a_mask_are_no_cell():
    masked = np.ma.masked_equal([[1, 9], [1, 1]], 9)
    for rows in ([[1, None], [1, 1]], np.array([[1, np.nan], [1, 1]]), masked):
        assert tromino.check(rows, board="#./##")
        assert tromino.grid(rows, board="#./##") == [[1, None], [1, 1]]


def test_an_array_too_large_for_numpy_to_print_is_read_whole():
    rows = np.array(tromino.grid(order=9, hole=(77, 300)))
    assert "..." in str(rows) and tromino.check(rows).holes == [(77, 300)]
    rows[255, 100] = 1
    assert (255, 100) in [cell for fault in tromino.check(rows).faults for cell in fault.cells]


def test_huge_labels_stay_apart():
    rows = np.array(RIGHT, "u8")
    assert tromino.check(np.where(rows > 0, rows + np.uint64(2**63), rows)).tiles == 5


@pytest.mark.parametrize(
    ("tiling", "cause"),
    [
        ([[1, 1], [1]], "row 2 has 1 cell"),
        ([1, 1, 1], "no list of cells"),
        ([[1, 1.5], [1, 1]], r"\[0\]\[1\] holds 1.5"),
        (np.array([[1, np.inf], [1, 1]]), r"\[0\]\[1\] holds inf"),
        (np.zeros((2, 2, 2)), "two dimensions"),
        (np.zeros((0, 3)), "no cells"),
        ([], "no cells"),
        ([[]], "no cells"),
        ({0: [1, 1]}, "type dict"),
        (3, "options go by name"),
        (None, "is None"),
        ("answer.txt", "pathlib.Path"),
        (Path("missing.txt"), "cannot read missing.txt"),
    ],
)
def test_what_is_no_grid_is_refused_with_the_cause(tiling, cause):
    with pytest.raises(tromino.Error, match=cause):
        tromino.check(tiling)


def test_a_layout_can_be_stated() -> None:
    answer = "2 2 4\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n"
    assert tromino.check(answer, layout="shapes:corner:1,2,3,4", index_from=1)
    assert not tromino.check(answer, layout="shapes:corner:4,3,2,1", index_from=1)


def test_each_board_can_have_a_report() -> None:
    text = "Case 1\n1 1\n1 1\nCase 2\n0 1\n1 1\n"
    first, second = tromino.check(text, boards="all")
    assert (first.valid, second.valid) == (False, True)
    assert first.figure.svg() != second.figure.svg()
    with pytest.raises(tromino.Error, match="`boards` cannot be 'first'"):
        tromino.check(text, boards="first")  # type: ignore[arg-type]
