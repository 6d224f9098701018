"""Messages follow `lang=`, then TROMINO_LANG, and are otherwise English."""

import ast
import re
from pathlib import Path
from string import Formatter

import markdown
import pytest
from conftest import python

import tromino
from tromino._zh import MESSAGES

WRONG = [[1, 1, 1], [2, 2, 2]]
FAILURES = [
    lambda **lang: tromino.draw(hole=(9, 9), **lang),
    lambda **lang: tromino.draw(ordr=1, **lang),
    lambda **lang: tromino.draw(order=object(), **lang),
    lambda **lang: tromino.draw(each="level", **lang)[0].save("-"),
    lambda **lang: tromino.draw(WRONG, **lang),
    lambda **lang: tromino.check(None, **lang),
    lambda **lang: tromino.check([[1, 0.5]], **lang),
    lambda **lang: tromino.check([1, 2], **lang),
    lambda **lang: tromino.grid(size=3, **lang),
    lambda **lang: tromino.count(size=99, **lang),
]


def is_chinese(text):
    return re.search("[\u4e00-\u9fff]", text) is not None


def languages(failure, **lang):
    with pytest.raises(tromino.Error) as caught:
        failure(**lang)
    return {"zh" if is_chinese(line) else "en" for line in str(caught.value).splitlines()}


@pytest.mark.parametrize("failure", FAILURES)
def test_errors_follow_the_argument_and_then_the_variable(failure, monkeypatch):
    assert (languages(failure), languages(failure, lang="zh")) == ({"en"}, {"zh"})
    for value, expected in [("zh", "zh"), ("zh_CN.UTF-8", "zh"), ("zh-CN", "zh"), ("fr", "en")]:
        monkeypatch.setenv("TROMINO_LANG", value)
        assert (languages(failure), languages(failure, lang="en")) == ({expected}, {"en"})


def test_an_unknown_language_is_refused():
    with pytest.raises(tromino.Error, match="unknown language `fr`"):
        tromino.count(size=2, lang="fr")


def test_reports_warnings_and_notes_are_translated():
    report = tromino.check(WRONG, lang="zh")
    assert report.faults[0].kind == "tile-shape" and is_chinese(report.faults[0].message)
    saved = Path(__file__).parents[3] / "tests/fixtures/version-2/aztec.json"
    verdict, note = repr(tromino.check(saved, lang="zh")).splitlines()
    assert is_chinese(verdict) and note.startswith("说明：") and is_chinese(note[3:])
    with pytest.warns(tromino.FigureWarning, match="`first_tile.*[\u4e00-\u9fff]"):
        tromino.draw(figure="board", first_tile=3, lang="zh")
    (note,) = tromino.draw(size="2x3,3x3", lang="zh").notes
    assert is_chinese(note)


def test_the_variable_changes_no_figure(monkeypatch):
    def figures():
        page = markdown.markdown("```tromino\norder = 1\n```", extensions=["tromino.markdown"])
        return tromino.draw(figure="induction").svg(), tromino.check(WRONG).figure.svg(), page

    english = figures()
    monkeypatch.setenv("TROMINO_LANG", "zh")
    assert figures() == english


@pytest.mark.parametrize("keys", ["hole = [9, 9]", "each = 'level'", "format = 'pdf'"])
def test_the_key_of_a_block_is_only_about_its_figure(keys, monkeypatch):
    def page(lang):
        text = f"```tromino\nlang = '{lang}'\n{keys}\n```"
        with pytest.raises(tromino.Error) as caught:
            markdown.markdown(text, extensions=["tromino.markdown"])
        return caught.value.message

    assert not is_chinese(page("zh"))
    monkeypatch.setenv("TROMINO_LANG", "zh")
    assert is_chinese(page("en"))


def test_sphinx_follows_the_variable(monkeypatch):
    Path("conf.py").write_text("extensions = ['tromino.sphinx']")
    Path("index.rst").write_text(".. tromino::\n\n   output = 'a.svg'\n")
    monkeypatch.setenv("TROMINO_LANG", "zh")
    assert "`output` 在代码块中不起作用" in python("-m", "sphinx", ".", "out").stderr


def test_the_table_has_each_template_and_no_other():
    def templates(call):
        name = getattr(call.func, "id", None)
        for argument in call.args[1:] if name in ("say", "refusal") else []:
            yield from (it.value for it in ast.walk(argument) if isinstance(it, ast.Constant))

    sources = [
        ast.parse(it.read_text("utf-8")) for it in Path(tromino.__file__).parent.glob("*.py")
    ]
    calls = [it for source in sources for it in ast.walk(source) if isinstance(it, ast.Call)]
    assert {template for call in calls for template in templates(call)} == set(MESSAGES)
    for english, chinese in MESSAGES.items():
        slots = [{it[1:] for it in Formatter().parse(text) if it[1]} for text in (english, chinese)]
        assert slots[0] == slots[1] and is_chinese(chinese), english
