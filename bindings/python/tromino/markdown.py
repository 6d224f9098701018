"""Fenced `tromino` blocks as figures, for Python-Markdown, MkDocs and Zensical.

markdown_extensions:
  - tromino.markdown
"""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.util import AtomicString

from . import _documents, _native
from ._errors import Error, refusal, warn

__all__ = ["TrominoExtension", "makeExtension"]

# The marks of the quotations and lists round a fence, the fence itself, and what follows it.
_FENCE = re.compile(
    r"(?P<marks>[ >]*(?:(?:[-*+:]|\d+\.) +)?)(?P<fence>`{3,}(?!.*`)|~{3,}) *(?P<info>.*)"
)
_OURS = re.compile(r"\.?tromino(?![^ {])|\{(?:[^}]* )?\.tromino[ }]")
# Python-Markdown removes these control characters from its input, so no author can write this.
_STAND_IN = re.compile(r"\x02tromino(\d+)\x03")


class _Fence(NamedTuple):
    info: str
    # With both fences; only the opening one, if the block never ends.
    lines: list[str]
    # Of the opening fence, from 1, as Python-Markdown counts.
    line: int


class _Page:
    """Where the text comes from. Outside MkDocs and Zensical, little of that is known."""

    def __init__(self, md: Markdown, settings: Mapping[str, Any]) -> None:
        self.host, self.name = "", "<markdown>"
        self.project, self.palette, path = Path.cwd(), None, None
        # Each gives the page and the site's configuration only to a processor of its own.
        found: Any
        if "relpath" in md.treeprocessors:
            found = md.treeprocessors["relpath"]
            self.host, self.name, path = "mkdocs", found.file.src_uri, found.file.abs_src_path
            self.project = Path(found.config.config_file_path or "_").absolute().parent
            self.palette = found.config.theme.get("palette")
        elif "rendering_context" in md.preprocessors:
            found = md.preprocessors["rendering_context"]
            self.host, self.project = "zensical", Path(found.config["root_dir"]).absolute()
            self.palette = found.config["theme"].get("palette")
            path = self.project / found.config["docs_dir"] / found.page.path
        self.root = self.project / settings["root"]
        self.file = Path(path) if path else None
        self.folder = self.file.parent if self.file else self.project
        self.name = os.path.relpath(path, self.project) if path else self.name

    def has_dark_scheme(self) -> bool:
        schemes = self.palette if isinstance(self.palette, list) else [self.palette]
        return any(isinstance(it, Mapping) and it.get("scheme") == "slate" for it in schemes)

    def remark(self, level: int, message: str) -> None:
        if self.host:
            logging.getLogger(f"{self.host}.extensions.tromino").log(level, message)
        elif level >= logging.WARNING:
            warn(message)


class _Finder(Preprocessor):
    """Puts a stand-in for each block, since only the parser knows whether it is in an example."""

    def __init__(self, md: Markdown, fences: list[_Fence]) -> None:
        super().__init__(md)
        self.fences = fences

    def run(self, lines: list[str]) -> list[str]:
        kept, at = [], 0
        while at < len(lines):
            opening = _FENCE.fullmatch(lines[at].rstrip())
            end = _closing_line(lines, at, opening) if opening else None
            if opening is None or (end is None and not _OURS.match(opening["info"])):
                kept.append(lines[at])
                at += 1
                continue
            end = end or at
            marks, whole = opening["marks"], lines[at : end + 1]
            if _OURS.match(opening["info"]):
                inner = [line[len(marks) :] for line in whole]
                kept.append(f"{marks}\x02tromino{len(self.fences)}\x03")
                self.fences.append(_Fence(opening["info"], inner, at + 1))
            else:
                kept.extend(whole)
            at = end + 1
        return kept


def _closing_line(lines: list[str], start: int, opening: re.Match[str]) -> int | None:
    """`None` if the quotation or list round the fence, or the text, ends first."""
    marks, fence = re.sub("[^>]", " ", opening["marks"]), opening["fence"]
    for at in range(start + 1, len(lines)):
        line = lines[at].rstrip()
        if not line.ljust(len(marks)).startswith(marks):
            return None
        if re.fullmatch(f" {{0,3}}{fence}{fence[0]}*", line[len(marks) :]):
            return at
    return None


class _Drawer(BlockProcessor):
    def __init__(self, md: Markdown, fences: list[_Fence], settings: Mapping[str, Any]) -> None:
        super().__init__(md.parser)
        self.fences, self.settings = fences, settings

    def test(self, parent: Element, block: str) -> bool:
        return _STAND_IN.search(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, index, after = _STAND_IN.split(blocks.pop(0), maxsplit=1)
        if before.strip():
            self.parser.parseBlocks(parent, [before.rstrip()])
        if after.strip():
            blocks.insert(0, after.lstrip("\n"))
        page = _Page(self.parser.md, self.settings)
        try:
            self._draw(parent, self.fences[int(index)], page)
        except Error as error:
            if page.host != "mkdocs":
                raise
            from mkdocs.exceptions import BuildError

            raise BuildError(str(error)) from None

    def _draw(self, parent: Element, fence: _Fence, page: _Page) -> None:
        if len(fence.lines) == 1:
            error = refusal(
                _native.language(),
                "the block never ends",
                "close it with a fence like its first, and indent its lines as far",
            )
            raise _documents.placed(error, f"{page.name}:{fence.line}")
        defaults, light, dark = (
            _documents.table(self.settings[name], page.project, page.root, "tromino.markdown")
            for name in ("defaults", "light", "dark")
        )
        toml, place = "\n".join(fence.lines[1:-1]), (page.name, fence.line + 1, page.file)
        block = _native.Block(toml, page.folder, page.root, place, defaults)
        is_ever_dark = self.settings["dark"] or page.has_dark_scheme()
        web = block.web_figure(light, dark if is_ever_dark else None)
        for level, remarks in (logging.INFO, web["notes"]), (logging.WARNING, web["warnings"]):
            for remark in remarks:
                page.remark(level, f"{page.name}:{block.line - 1}: {remark}")

        figure = SubElement(parent, "figure")
        # The theme shows or hides a picture by the end of its URL.
        ends = ["#only-light", "#only-dark"] if len(web["pictures"]) > 1 else [""]
        for (url, alt, width), end in zip(web["pictures"], ends, strict=True):
            SubElement(figure, "img", alt=alt, width=f"{width:.0f}", src=url + end)
        names = re.findall(r"(?<![^ {])([#.])([^\s}]+)", fence.info)
        classes = ["tromino", *(name for sign, name in names if sign == ".")]
        figure.set("class", " ".join(dict.fromkeys(classes)))
        figure.attrib.update(("id", name) for sign, name in names if sign == "#")
        if caption := web["caption_html"]:
            # A caption that is only a stand-in, or a formula, would be taken for a block of HTML.
            stand_in = self.parser.md.htmlStash.store(f"<span>{caption}</span>")
            SubElement(figure, "figcaption").text = AtomicString(stand_in)


class _Restorer(Postprocessor):
    """Puts back the blocks that turned out to be in indented code or in raw HTML."""

    def __init__(self, md: Markdown, fences: list[_Fence]) -> None:
        super().__init__(md)
        self.fences = fences

    def run(self, text: str) -> str:
        def source(found: re.Match[str]) -> str:
            lines = self.fences[int(found[2])].lines
            return "\n".join(found[1] + escape(line, quote=False) for line in lines)

        return re.sub(f"( *){_STAND_IN.pattern}", source, text)


class TrominoExtension(Extension):
    """The extension. `docs/python.md` describes its settings."""

    def __init__(self, **settings: Any) -> None:
        self.config = {
            "defaults": [{}, "Keys for every figure"],
            "light": [{}, "Keys for each figure's light picture"],
            "dark": [{}, "Keys for each figure's dark picture"],
            "root": [".", "The folder under which figures may read, from that of mkdocs.yml"],
        }
        super().__init__(**settings)
        self._fences: list[_Fence] = []

    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtension(self)
        # After snippets are included, and before other fences are taken for code.
        md.preprocessors.register(_Finder(md, self._fences), "tromino", 26)
        # After all that can hold a block, and before paragraphs.
        md.parser.blockprocessors.register(
            _Drawer(md, self._fences, self.getConfigs()), "tromino", 11
        )
        # After raw HTML is put back.
        md.postprocessors.register(_Restorer(md, self._fences), "tromino", 25)

    def reset(self) -> None:
        self._fences.clear()


def makeExtension(**settings: Any) -> TrominoExtension:
    """How Python-Markdown loads the extension by its module's name."""
    return TrominoExtension(**settings)
