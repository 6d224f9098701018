import json
from pathlib import Path

import pytest
from conftest import command

import tromino


def test_the_events_are_the_records_of_the_command():
    events = tromino.trace(order=2, hole=(0, 1), base=1, call="f({size})", step=range(2, 9))
    flags = "-k 2 --hole 0,1 --base 1 --call 'f({size})' --step 2-8"
    assert events == json.loads(command(f"trace {flags} --format json"))
    assert [event["tile"] for event in events] == [1, 2, 2, None, None, None, None]


def test_a_printout_keeps_its_labels():
    assert tromino.trace([["a", 0], ["a", "a"]])[1]["tile"] == "a"


def test_a_board_with_no_stack_says_so():
    with pytest.raises(tromino.Error, match="stack"):
        tromino.trace(size=6)


def test_a_listing_is_a_path_or_a_text():
    listing = "def f():  # @enter\n    return  # @return\n"
    Path("f.py").write_text(listing)
    expected = command("draw --each call --step 1 --beside code --code f.py").decode()
    for code in [listing, "f.py", Path("f.py")]:
        assert tromino.draw(each="call", step=1, beside="code", code=code).svg() == expected
