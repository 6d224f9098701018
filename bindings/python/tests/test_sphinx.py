import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import command, copy_example, parse, picture, python, words


def build(builder, *options):
    return python("-m", "sphinx", "-M", builder, ".", "_build", "-W", "-q", *options)


def test_the_example_project_as_html_then_pdf_and_epub():
    copy_example("sphinx")
    built = build("html", "-j", "2")
    assert built.returncode == 0, built.stderr
    page = parse(Path("_build/html/index.html").read_text())
    image, caption = page.find(".//figure[@id='board']")
    assert picture(image) == command("draw --hole 0,1 --width 60mm") and "8 × 8" in image.get("alt")
    assert words(caption).startswith(r"Fig. 1 A tiling of the \(2^3 \times 2^3\) board.")
    assert words(page.find(".//a[@href='#board']")) == "Fig. 1"
    page = parse(Path("_build/html/proof.html").read_text())
    assert words(page.find(".//figure[@id='step']/figcaption/em")) == "smaller"
    assert b"@keyframes" in picture(page.find(".//div[@class='admonition note']/figure/img"))

    # The other builders start from what this one read.
    built = build("latex", "-D", r"latex_elements.fontpkg=\usepackage{lmodern}")
    assert built.returncode == 0, built.stderr
    assert {path.read_bytes() for path in Path("_build/latex").glob("*.pdf")} >= {
        command("draw --hole 0,1 --width 60mm --format pdf -o -"),
        command("draw -k 2 --hole 0,1 --each level --sheet --cell 7mm --format pdf -o -"),
    }
    for _ in range(2):
        line = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "trominotilings.tex"]
        typeset = subprocess.run(line, cwd="_build/latex", capture_output=True, text=True)
        assert typeset.returncode == 0, typeset.stdout[-2000:]
    text = subprocess.check_output(["pdftotext", "_build/latex/trominotilings.pdf", "-"], text=True)
    assert "as in Fig. 1" in text and "Four smaller boards are left." in text

    assert build("epub", "-D", "copyright=none", "-D", "version=1").returncode == 0
    assert picture(parse(Path("_build/epub/index.xhtml").read_text()).find(".//img")) == picture(
        image
    )
    assert build("text").returncode == 0


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "a.rst",
            "A\n=\n\n.. note::\n\n   .. tromino::\n      :name: a\n\n"
            "      size = 2\n      hole = [9, 9]\n",
            "a.rst:10: the hole",
        ),
        (
            "a.md",
            "---\nx: 1\n---\n# A\n\n```{tromino}\n:name: a\n\nsize = 2\nordr = 1\n```\n",
            "a.md:10: unknown key",
        ),
        ("a.md", "# A\n\n```tromino\nfrom = '../secret.txt'\n```\n", "a.md:4: "),
        ("a.md", "# A\n\n```tromino\neach = 'level'\n```\n", "a.md:4: the block has 4 pictures"),
    ],
)
def test_a_bad_block_fails_the_build_with_its_file_and_line(name, text, cause):
    Path("secret.txt").write_text("1 0\n1 1\n")
    os.mkdir("book")
    os.chdir("book")
    Path("conf.py").write_text("extensions = ['myst_parser', 'tromino.sphinx']\nroot_doc = 'a'")
    Path(name).write_text(text)
    # The second build must not take the page for done.
    for _ in range(2):
        built = python("-m", "sphinx", "-q", ".", "_build")
        assert built.returncode != 0 and cause in built.stderr and "Traceback" not in built.stderr


def test_a_picture_for_paper_has_a_limit_too():
    limit = "import tromino._notebook\ntromino._notebook.MAX_BYTES = 100\n"
    Path("conf.py").write_text(f"{limit}extensions = ['tromino.sphinx']")
    Path("index.rst").write_text("A\n=\n\n.. tromino::\n\n   order = 2\n")
    built = build("latex")
    assert built.returncode != 0 and "index.rst:6: the picture is over" in built.stderr


def test_a_page_is_rebuilt_when_its_input_changes():
    Path("conf.py").write_text("extensions = ['tromino.sphinx']\ntromino_defaults = {'cell': 9}")
    Path("index.rst").write_text("A\n=\n\n.. tromino::\n\n   from = 'a.txt'\n")
    for age, grid in ((0, "1 0\n1 1\n"), (2**32, "1 1\n0 1\n")):
        Path("a.txt").write_text(grid)
        os.utime("a.txt", (age, age))
        assert build("html").returncode == 0
        image = parse(Path("_build/html/index.html").read_text()).find(".//figure/img")
        assert picture(image) == command("draw --from a.txt --cell 9")


def test_furo_gets_a_dark_picture_and_other_builders_do_not():
    Path("conf.py").write_text('extensions = ["tromino.sphinx"]\nhtml_theme = "furo"')
    Path("index.rst").write_text(
        "A\n=\n\n.. tromino::\n\n   order = 1\n\n.. tromino::\n\n   theme = 'print'\n"
    )
    built = build("html")
    assert built.returncode == 0, built.stderr
    article = re.search(r"(?s)<article.*</article>", Path("_build/html/index.html").read_text())[0]
    pair, single = parse(article).findall(".//figure")
    assert re.findall(r'"only-(\w+)"><img', article) == ["light", "dark"]
    assert [picture(image) for image in pair.iter("img")] == [
        command("draw -k 1 --background none"),
        command("draw -k 1 --theme dark --background none"),
    ]
    assert len(single.findall("img")) == 1
    assert ".only-dark" in Path("_build/html/_static/styles/furo.css").read_text()
    assert build("latex").returncode == 0
    assert len(list(Path("_build/latex").glob("*.pdf"))) == 2


def test_a_translated_caption_keeps_its_markup():
    settings = 'extensions = ["myst_parser", "tromino.sphinx"]\nlocale_dirs = ["locale"]\n'
    Path("conf.py").write_text(settings + 'gettext_compact = "all"')
    caption = "caption = 'Side $2^k$ish *one*'"
    Path("index.rst").write_text(
        f"A\n=\n\n.. toctree::\n\n   b\n\n.. tromino::\n\n   {caption}\n\n"
        ".. tromino::\n   :caption: Side *two*\n\n   order = 1\n"
    )
    Path("b.md").write_text(f"# B\n\n```tromino\n{caption}\n```\n")
    assert build("gettext").returncode == 0
    sources = re.findall(r'msgid "(Side.*)"', Path("_build/gettext/all.pot").read_text())
    Path("locale/de/LC_MESSAGES").mkdir(parents=True)
    Path("locale/de/LC_MESSAGES/all.po").write_text(
        "".join(f'msgid "{it}"\nmsgstr "{it.replace("Side", "Seite")}"\n\n' for it in sources)
    )
    built = build("html", "-D", "language=de")
    assert built.returncode == 0, built.stderr
    pages = [parse(Path(f"_build/html/{name}.html").read_text()) for name in ("index", "b")]
    first, second, third = (it for page in pages for it in page.iter("figcaption"))
    for caption in first, third:
        assert words(caption).startswith(r"Seite \(2^k\)ish *one*")
    assert words(second).startswith("Seite two") and words(second.find("em")) == "two"
