import nbclient
import nbformat
from conftest import EXAMPLES, command, parse, picture, words

import tromino


def test_the_example_notebook_runs_and_shows_its_figures():
    notebook = nbformat.read(EXAMPLES / "notebook/tilings.ipynb", 4)
    nbclient.execute(notebook)
    nbformat.validate(notebook)
    cells = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    assert all(len(outputs) == 1 for outputs in cells)
    board, levels, level, animation, player, report, count, *_ = (it[0].data for it in cells)

    [image] = parse(board["text/html"])
    assert picture(image) == board["image/svg+xml"].encode() == command("draw --hole 0,1")
    assert image.get("alt") == command("draw --hole 0,1 --describe").decode().splitlines()[0]
    assert "image/png" in board and image.get("alt") in board["text/plain"]
    images = parse(levels["text/html"]).findall(".//img")
    assert len(images) == 4 and picture(images[1]) == level["image/svg+xml"].encode()
    assert b"@keyframes" in picture(parse(animation["text/html"])[0])
    page = parse(player["text/html"]).find(".//iframe").get("srcdoc")
    assert page.encode() == command("draw -k 2 --hole 0,1 --each tile --format html -o -")
    verdict = parse(report["text/html"])
    assert verdict.find("img") is not None and words(verdict.find("li")) in report["text/plain"]
    assert count["text/plain"] == "2033502499954"


def test_text_stays_text():
    evil = '"><img src=x>'
    assert [it.get("alt") for it in parse(html(tromino.draw(alt=evil)))] == [evil]
    report = parse(html(tromino.check([[evil, evil], [1, 1]])))
    assert len(report.findall(".//img")) == 1 and evil in words(report)


def test_a_long_series_shows_its_start_and_says_so():
    shown = parse(html(tromino.draw(order=4, each="tile", cell=4)))
    assert len(shown.findall(".//img")) == 64 and "first 64 of 86" in words(shown)


def test_a_game_is_shown_though_paper_has_no_form_of_it():
    game = tromino.draw(figure="puzzle", size=5, hole=(0, 1), format="html")
    assert parse(html(game)).find(".//iframe") is not None


def test_a_large_board_comes_without_a_png():
    data, _ = tromino.draw(order=10, cell=8)._repr_mimebundle_()
    assert sorted(data) == ["application/pdf", "image/svg+xml", "text/html"]


def html(shown):
    data, _ = shown._repr_mimebundle_(include=["text/html"])
    assert list(data) == ["text/html"]
    return data["text/html"]
