import os
import subprocess
from pathlib import Path

from conftest import COMMAND, command, parse, words


def test_a_quarto_document_is_drawn_by_the_wheels_command():
    command("init pandoc")
    Path("notes.qmd").write_text(
        "---\nfilters: [tromino.lua]\n---\n\nSee @fig-board.\n\n"
        "```{.tromino #fig-board}\nhole = [0, 1]\ncaption = 'A tiling.'\n```\n"
    )
    environment = {**os.environ, "TROMINO": str(COMMAND)}
    subprocess.run(["quarto", "render", "notes.qmd", "--to", "html"], env=environment, check=True)
    page = parse(Path("notes.html").read_text())
    assert words(page.find(".//a[@href='#fig-board']")) == "Figure 1"
    assert words(page.find(".//figcaption")) == "Figure 1: A tiling."
    assert "8 × 8" in page.find(".//figure//img").get("alt")
