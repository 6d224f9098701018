"""The `tromino` directive, for Sphinx and MyST.

extensions = ["tromino.sphinx"]
"""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from . import __version__, _documents, _native, _notebook
from ._errors import Error

__all__ = ["setup"]

_LOG = logging.getLogger(__name__)
# Word processors and other builders without SVG or PDF get a PNG that is fit to print.
_PRINT_DPI = 300
_RESOLVE = "tromino-resolve"
_TABLES = ("tromino_defaults", "tromino_light", "tromino_dark")
# Themes with a switch for dark pages, which hide the classes only-light and only-dark in turn.
_SWITCHING_THEMES = ("furo", "pydata_sphinx_theme", "sphinx_book_theme")


def _project(env: BuildEnvironment) -> tuple[Path, Path]:
    """The source folder, and the root."""
    return Path(env.srcdir), Path(env.srcdir, env.config.tromino_root)


def _table(env: BuildEnvironment, name: str, under: _native.Block | None = None) -> _native.Block:
    """The keys of the setting `name`, which override those `under` them."""
    return _documents.table(env.config[name], *_project(env), f"conf.py, {name}", under)


def _block(
    env: BuildEnvironment, toml: str, file: str, line: int, under: _native.Block | None = None
) -> _native.Block:
    place, defaults = (_short(file), line, Path(file)), _table(env, "tromino_defaults", under)
    return _native.Block(toml, Path(file).parent, _project(env)[1], place, defaults)


def _short(file: str) -> str:
    path = Path(file)
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


class TrominoDirective(SphinxDirective):
    """Makes a figure for the web. Builders share what is read, so paper gets its image later."""

    has_content = True
    option_spec = {
        "align": lambda given: directives.choice(given, ("left", "center", "right")),
        "alt": directives.unchanged_required,
        "caption": directives.unchanged_required,
        "class": directives.class_option,
        "name": directives.unchanged,
        "width": directives.length_or_percentage_or_unitless,
    }

    def run(self) -> list[nodes.Node]:
        try:
            return [self._figure()]
        except Error as error:
            # Sphinx would report an exception as a bug of its own, and a logged error fails nothing.
            self.env.note_reread()
            return [nodes.comment(tromino_error=str(error))]

    def _figure(self) -> nodes.figure:
        file, start = self.get_source_info()
        file, start = os.path.abspath(file or self.env.doc2path(self.env.docname)), start or 1
        toml = "\n".join(self.content)
        block = _block(self.env, toml, file, start + 1)
        web, place = (
            block.web_figure(_table(self.env, "tromino_light"), None),
            f"{_short(file)}:{block.line}",
        )
        [(url, alt, width)] = web["pictures"]
        image = nodes.image(alt=self.options.get("alt") or alt)
        if "width" in self.options:
            image["width"] = self.options["width"]
        _fill(image, url, width)
        image["tromino"] = [toml, file, block.line, web["warnings"]]

        # Any string may name a file, also in a panel, and one too many costs only a rebuild.
        strings = [text for _, text in re.findall(r"""(["'])(.+?)\1""", toml)]
        self._note_inputs(strings, Path(file).parent)
        for name in _TABLES:
            self._note_inputs(_table(self.env, name).inputs(), _project(self.env)[0])
        for note in web["notes"]:
            _LOG.info("%s: %s", place, note)
        for warning in web["warnings"]:
            _warn(warning, place)

        figure = nodes.figure("", image, classes=["tromino", *self.options.get("class", [])])
        if "align" in self.options:
            figure["align"] = self.options["align"]
        if "caption" in self.options or web["caption"]:
            figure += self._caption(web["caption"])
        for node in figure.findall(nodes.Element):
            self.set_source_info(node)
        self.add_name(figure)
        return figure

    def _caption(self, parts: list[tuple[str, bool]]) -> nodes.caption:
        """Translators are given its source, and their text is read as the page's own markup."""
        if source := self.options.get("caption"):
            words, messages = self.state.inline_text(source, self.lineno)
            return nodes.caption(source, "", *words, *messages)
        parts = [(text.replace("\n", " "), is_formula) for text, is_formula in parts]
        children = [
            nodes.math(it, it) if is_formula else nodes.Text(it) for it, is_formula in parts
        ]
        is_myst = type(self.state).__module__.startswith("myst_parser")
        return nodes.caption(_markup(parts, is_myst), "", *children)

    def _note_inputs(self, names: list[str], folder: Path) -> None:
        for name in names:
            if os.path.isfile(folder / name):
                self.env.note_dependency(str(folder / name))


def _markup(parts: list[tuple[str, bool]], is_myst: bool) -> str:
    """Words and formulas as MyST or reStructuredText."""
    source = ""
    for at, (text, is_formula) in enumerate(parts):
        if not is_formula:
            source += re.sub(r"[\\`*_|$<\[]", r"\\\g<0>", text)
        elif is_myst:
            source += f"{{math}}`{text}`"
        else:
            # A role must stand apart from the words beside it, and an escaped space is not shown.
            after = parts[at + 1][0][:1] if at + 1 < len(parts) else ""
            gaps = [
                "" if sign in usual else "\\ "
                for sign, usual in [(source[-1:], " ("), (after, " .,;:)")]
            ]
            source += f"{gaps[0]}:math:`{text}`{gaps[1]}"
    return source


def _fill(image: nodes.image, url: str, width: float) -> None:
    image["uri"], image["candidates"] = url, {"?": url}
    if url.startswith(("data:image/png", "data:image/gif")) and "width" not in image:
        image["width"] = f"{width:.0f}px"


def _warn(warning: str, place: str) -> None:
    _LOG.warning("%s", warning, location=place, type="tromino", subtype="figure")


class _Resolve(SphinxPostTransform):
    # Sphinx turns URLs that hold an image into files at 150, for the builders that need files.
    default_priority = 100

    def run(self, **_: Any) -> None:
        # A transform has no way to the application that works in every release of Sphinx.
        self.env.events.emit(_RESOLVE, self.document)


def _resolve(app: Sphinx, document: nodes.document) -> None:
    comments = document.findall(nodes.comment)
    errors = [comment["tromino_error"] for comment in comments if "tromino_error" in comment]
    types = app.builder.supported_image_types
    is_ever_dark = app.config.tromino_dark or app.config.html_theme in _SWITCHING_THEMES
    for image in [image for image in document.findall(nodes.image) if "tromino" in image]:
        try:
            if types and "image/svg+xml" not in types:
                _redraw_for_paper(app.env, image, "pdf" if "application/pdf" in types else "png")
            elif is_ever_dark and app.builder.name in ("html", "dirhtml", "singlehtml"):
                _add_dark_picture(app.env, image)
        except Error as error:
            errors.append(str(error))
    for text in errors:
        _LOG.error("%s", text)
        app.statuscode = 1


def _redraw_for_paper(env: BuildEnvironment, image: nodes.image, format: str) -> None:
    toml, file, line, known = image["tromino"]
    resolution = _native.Block({"dpi": _PRINT_DPI} if format == "png" else {}, *_project(env))
    drawing, place = _block(env, toml, file, line, resolution).for_paper(), f"{_short(file)}:{line}"
    for warning in drawing.warnings(format):
        if warning not in known:
            _warn(warning, place)
    try:
        picture = _notebook.render(drawing, format)
    except Error as error:
        raise _documents.placed(error, place) from None
    _fill(image, _notebook.data_url(format, picture), drawing.size(format)[0])


def _add_dark_picture(env: BuildEnvironment, image: nodes.image) -> None:
    toml, file, line, _ = image["tromino"]
    looks = _table(env, "tromino_light"), _table(env, "tromino_dark")
    pictures = _block(env, toml, file, line).web_figure(*looks)["pictures"]
    if len(pictures) > 1:
        # Docutils takes a figure's second child for its caption, so the pair is one node. The theme
        # makes a block of what has its class, which would take a bare image off the centre.
        pair = nodes.inline()
        for (url, _, width), name in zip(pictures, ["only-light", "only-dark"], strict=True):
            copy = image.deepcopy()
            _fill(copy, url, width)
            pair += nodes.inline("", "", copy, classes=[name])
        image.parent.replace(image, pair)


def _take_fences(app: Sphinx, config: Config) -> None:
    """Lets MyST take the same fence as other hosts do, beside its own `{tromino}`."""
    if "myst_fence_as_directive" in config:
        config.myst_fence_as_directive = {*config.myst_fence_as_directive, "tromino"}


def setup(app: Sphinx) -> dict[str, Any]:
    """How Sphinx loads the extension."""
    for name in _TABLES:
        app.add_config_value(name, {}, "env", [dict])
    app.add_config_value("tromino_root", ".", "env", [str])
    app.add_directive("tromino", TrominoDirective)
    app.add_post_transform(_Resolve)
    app.add_event(_RESOLVE)
    app.connect(_RESOLVE, _resolve)
    app.connect("config-inited", _take_fences)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
