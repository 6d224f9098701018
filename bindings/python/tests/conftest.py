"""The tests run on the installed wheel."""

import base64
import shlex
import shutil
import subprocess
import sys
import sysconfig
from html.parser import HTMLParser
from pathlib import Path
from xml.etree.ElementTree import TreeBuilder

import pytest

EXAMPLES = Path(__file__).parents[3] / "examples"
COMMAND = Path(sysconfig.get_path("scripts")) / "tromino"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TROMINO_LANG", raising=False)


def command(line):
    """What the wheel's command prints."""
    return subprocess.run([COMMAND, *shlex.split(line)], capture_output=True, check=True).stdout


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300)


def copy_example(name):
    shutil.copytree(EXAMPLES / name, ".", dirs_exist_ok=True)


def picture(image):
    return base64.b64decode(image.get("src").split(",")[1].split("#")[0])


def words(element):
    return " ".join("".join(element.itertext()).split())


def parse(html):
    """The figures, pictures, links and code of a page, as a tree."""
    tree = TreeBuilder()
    kept = {"a", "code", "div", "figcaption", "figure", "iframe", "li", "math", "blockquote", "em"}

    class Parser(HTMLParser):
        handle_data = staticmethod(tree.data)

        def handle_starttag(self, tag, attributes):
            if tag in kept or tag == "img":
                tree.start(tag, dict(attributes))
            if tag == "img":
                tree.end(tag)

        def handle_endtag(self, tag):
            if tag in kept:
                tree.end(tag)

    tree.start("page", {})
    Parser().feed(html)
    tree.end("page")
    return tree.close()
