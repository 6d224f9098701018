import os
import re
import shutil
from pathlib import Path
from textwrap import indent

import markdown
import pytest
from conftest import EXAMPLES, command, copy_example, parse, picture, python, words

import tromino

BLOCK = "```tromino\norder = 1\n\nhole = [0, 1]\n```\n"
PLAIN = ["admonition", "fenced_code"]
MATERIAL = [
    "admonition",
    "attr_list",
    "md_in_html",
    "pymdownx.superfences",
    "pymdownx.blocks.details",
]


def convert(text, others=PLAIN, **settings):
    configs = {"tromino.markdown": settings}
    return markdown.markdown(
        text, extensions=[*others, "tromino.markdown"], extension_configs=configs
    )


def build():
    return python("-m", "mkdocs", "build", "--strict")


def test_the_example_site():
    copy_example("mkdocs")
    built = build()
    assert built.returncode == 0, built.stderr

    figure = parse(Path("site/index.html").read_text()).find(".//figure")
    light, dark, caption = figure
    assert picture(light) == command("draw --hole 0,1 --background none")
    assert picture(dark) == command("draw --hole 0,1 --background none --theme dark")
    assert light.get("src").endswith("#only-light") and dark.get("src").endswith("#only-dark")
    assert "8 × 8" in light.get("alt") and figure.get("id") == "fig-board"
    assert words(caption) == "A tiling of the 23×23 board." and caption.find("math") is not None
    style = "".join(path.read_text() for path in Path("site/assets/stylesheets").glob("*.css"))
    assert 'img[src$="#only-dark"]' in style and 'img[src$="#only-light"]' in style

    page = parse(Path("site/proof/induction/index.html").read_text())
    step = page.find(".//div[@class='admonition note']/figure")
    assert words(step.find("figcaption")) == "Figure 1. Four smaller boards are left."
    assert len(step.findall("img")) == 2
    assert len(page.findall(".//div[@class='tabbed-block']/figure")) == 2


def test_the_manuals_recipe_for_plain_markdown_works_in_a_subfolder():
    manual = (EXAMPLES.parent / "docs/documents.md").read_text()
    recipes = re.findall(r"^```markdown\n(.*?)^```", manual, re.M | re.S)
    [comments] = [recipe.split("<picture>")[0] for recipe in recipes if "<picture>" in recipe]
    [images] = [recipe for recipe in recipes if "#only-dark" in recipe]
    os.makedirs("docs/part")
    Path("docs/part/page.md").write_text(comments + images)
    Path("mkdocs.yml").write_text("site_name: A\ntheme: material")
    command("build docs/part/page.md")
    assert build().returncode == 0
    images = parse(Path("site/part/page/index.html").read_text()).findall(".//img")
    assert [Path("site/part/page", it.get("src").split("#")[0]).exists() for it in images] == [
        True
    ] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hole = [9, 9]", "docs/proof/bad.md:10: the hole"),
        ("hole = 0,1", "docs/proof/bad.md:10: invalid TOML"),
        ("from = '../../../secret.txt'", "docs/proof/bad.md:10: "),
        ("depth = 2", "docs/proof/bad.md:8: `depth` has no effect"),
    ],
)
def test_a_bad_block_fails_the_build_with_its_file_and_line(line, cause):
    Path("secret.txt").write_text("1 0\n1 1\n")
    os.makedirs("site/docs/proof")
    os.chdir("site")
    Path("mkdocs.yml").write_text(
        "site_name: A\nmarkdown_extensions: [admonition, tromino.markdown]"
    )
    block = indent(f"```tromino\norder = 2\n{line}\n```\n", "    ")
    Path("docs/proof/bad.md").write_text(f"---\ntitle: Bad\n---\n\n# Bad\n\n!!! note\n{block}")
    built = build()
    assert built.returncode != 0 and cause in built.stderr and "Traceback" not in built.stderr


@pytest.mark.parametrize("others", [[], PLAIN, MATERIAL])
@pytest.mark.parametrize(
    ("text", "path"),
    [
        (f"before\n{BLOCK}after", "figure"),
        (BLOCK.replace("```", "~~~~").replace("\n", "\r\n"), "figure"),
        (indent(BLOCK, "> ", lambda _: True), "blockquote/figure"),
        ("- before\n\n" + indent(BLOCK, "    ") + "\n- after", "li/figure"),
        ("1. before\n" + indent(BLOCK, "    ") + "    after\n2. two", "li/figure"),
        ("- before\n\n" + indent(BLOCK, "\t"), "li/figure"),
    ],
)
def test_blocks_are_found_in_their_containers(text, path, others):
    page = parse(convert(text, others))
    [image] = page.find(path)
    assert picture(image) == tromino.draw(order=1, hole=(0, 1)).svg().encode()
    assert ("before" in text, "after" in text) == ("before" in words(page), "after" in words(page))
    assert "`" not in words(page)


def test_blocks_are_found_in_the_containers_of_extensions():
    for text in (f"/// details | More\n{BLOCK}///", f"<div markdown>\n{BLOCK}</div>"):
        assert parse(convert(text, MATERIAL)).find(".//figure/img") is not None


@pytest.mark.parametrize("others", [PLAIN, MATERIAL])
@pytest.mark.parametrize(
    "text",
    [
        "````md\n```tromino\nbad <\n```\n````",
        "~~~\n```tromino\nbad <\n```\n~~~",
        "An example:\n\n    ```tromino\n      bad <\n    ```",
        "```trominoes\nbad\n```",
        "```tromino``` is a fence.",
    ],
)
def test_examples_stay_examples(text, others):
    assert convert(text, others) == markdown.markdown(text, extensions=others)


def test_a_block_in_a_comment_is_not_drawn():
    text = "<!--\n```tromino\nbad\n```\n-->"
    assert convert(text) == text


def test_a_caption_is_text_and_settings_are_layered():
    text = "```tromino\ncaption = '<b> *a* {k}'\n```"
    settings = {"defaults": {"order": 1, "cell": 9}, "dark": {"width": 70}}
    light, dark, caption = parse(convert(text, **settings)).find("figure")
    assert words(caption) == "<b> *a* 1"
    assert picture(light) == command("draw -k 1 --cell 9 --background none")
    assert picture(dark) == command("draw -k 1 --width 70 --background none --theme dark")
    assert len(parse(convert("```tromino\ntheme = 'print'\n```", **settings)).find("figure")) == 1


@pytest.mark.parametrize(
    ("toml", "settings", "cause"),
    [
        ("each = 'level'", {}, r"(?s)<markdown>:\d: the block has 4 pictures.*sheet = true"),
        ("format = 'pdf'", {}, "cannot show the format pdf"),
        ("theme = '../a.toml'", {}, "outside the root"),
        ("", {"defaults": {"ordr": 1}}, "tromino.markdown: unknown key `ordr`"),
    ],
)
def test_errors_outside_mkdocs(toml, settings, cause):
    with pytest.raises(tromino.Error, match=cause):
        convert(f"```tromino\n{toml}\n```", **settings)


def test_a_block_that_never_ends_is_an_error():
    with pytest.raises(tromino.Error, match="<markdown>:3: the block never ends"):
        convert("Text.\n\n```tromino\norder = 1\n\nMore text.")


def test_zensical_builds_the_same_site_as_mkdocs():
    copy_example("mkdocs")
    sites = []
    for program in "mkdocs", "zensical":
        built = python("-m", program, "build", "--strict")
        assert built.returncode == 0, built.stderr
        page = parse(Path("site/proof/induction/index.html").read_text())
        sites.append([(it.get("src"), it.get("alt")) for it in page.findall(".//figure/img")])
        shutil.rmtree("site")
    assert sites[0] == sites[1] and sites[1][1][0].endswith("#only-dark")

    Path("docs/bad.md").write_text("---\ntitle: Bad\n---\n\n```tromino\nodrer = 1\n```\n")
    built = python("-m", "zensical", "build")
    assert built.returncode != 0 and "docs/bad.md:6: unknown key `odrer`" in built.stderr
