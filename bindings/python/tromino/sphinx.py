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

from . import __version__, _documents, _native
from ._errors import Error

__all__ = ["setup"]

_LOG = logging.getLogger(__name__)
# Word processors and other builders without SVG or PDF get a PNG that is fit to print.
_PRINT_DPI = 300
_RESOLVE = "tromino-resolve"


def _project(env: BuildEnvironment) -> tuple[Path, Path]:
    """The source folder, and the root."""
    return Path(env.srcdir), Path(env.srcdir, env.config.tromino_root)


def _blocks(
    env: BuildEnvironment, toml: str, file: str, line: int, *under: _documents.Options
) -> tuple[_native.Block, _native.Block | None]:
    """A block and its defaults, which override those `under` them."""
    folder, root = _project(env)
    layers = [*under, env.config.tromino_defaults]
    defaults = _documents.defaults(layers, folder, root, "conf.py, tromino_defaults")
    return _native.Block(toml, Path(file).parent, root, (_short(file), line), defaults), defaults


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
        line = _documents.line_on_disk(Path(file), list(self.content), start + 1)
        toml, place = "\n".join(self.content), f"{_short(file)}:{line}"
        block, defaults = _blocks(self.env, toml, file, line)
        drawing, format = block.draw(), _documents.web_format(block, defaults)
        _documents.require_showable(drawing, format, place)

        image = nodes.image(alt=self.options.get("alt") or drawing.alt())
        if "width" in self.options:
            image["width"] = self.options["width"]
        warnings = _fill(image, drawing, format, place)
        image["tromino"] = [toml, file, line, warnings]

        # Any string may name a file, also in a panel, and one too many costs only a rebuild.
        strings = [text for _, text in re.findall(r"""(["'])(.+?)\1""", toml)]
        self._note_inputs(strings, Path(file).parent)
        self._note_inputs(defaults.inputs() if defaults else [], _project(self.env)[0])
        for note in drawing.notes():
            _LOG.info("%s: %s", place, note)
        for warning in warnings + _documents.unused(block):
            _warn(warning, place)

        figure = nodes.figure("", image, classes=["tromino", *self.options.get("class", [])])
        if "align" in self.options:
            figure["align"] = self.options["align"]
        if caption := self._caption(drawing):
            figure += nodes.caption("", "", *caption)
        for node in figure.findall(nodes.Element):
            self.set_source_info(node)
        self.add_name(figure)
        return figure

    def _caption(self, drawing: _native.Drawing) -> list[nodes.Node]:
        if "caption" in self.options:
            words, messages = self.state.inline_text(self.options["caption"], self.lineno)
            return [*words, *messages]
        return [
            nodes.math(text, text) if mathml else nodes.Text(text.replace("\n", " "))
            for text, mathml in drawing.caption()
        ]

    def _note_inputs(self, names: list[str], folder: Path) -> None:
        for name in names:
            if os.path.isfile(folder / name):
                self.env.note_dependency(str(folder / name))


def _fill(image: nodes.image, drawing: _native.Drawing, format: str, place: str) -> list[str]:
    """Puts the picture into `image`, and gives the warnings about it."""
    picture = drawing.without_caption()
    source, warnings = _documents.address(picture, format, place)
    image["uri"], image["candidates"] = source, {"?": source}
    if format in ("png", "gif") and "width" not in image:
        image["width"] = f"{picture.size(format)[0]:.0f}px"
    return warnings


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
    for image in document.findall(nodes.image):
        if "tromino" in image and types and "image/svg+xml" not in types:
            try:
                _redraw_for_paper(app.env, image, "pdf" if "application/pdf" in types else "png")
            except Error as error:
                errors.append(str(error))
    for text in errors:
        _LOG.error("%s", text)
        app.statuscode = 1


def _redraw_for_paper(env: BuildEnvironment, image: nodes.image, format: str) -> None:
    toml, file, line, known = image["tromino"]
    block, _ = _blocks(env, toml, file, line, {"dpi": _PRINT_DPI} if format == "png" else {})
    place = f"{_short(file)}:{line}"
    for warning in _fill(image, block.draw(on_paper=True), format, place):
        if warning not in known:
            _warn(warning, place)


def _take_fences(app: Sphinx, config: Config) -> None:
    """Lets MyST take the same fence as other hosts do, beside its own `{tromino}`."""
    if "myst_fence_as_directive" in config:
        config.myst_fence_as_directive = {*config.myst_fence_as_directive, "tromino"}


def setup(app: Sphinx) -> dict[str, Any]:
    """How Sphinx loads the extension."""
    app.add_config_value("tromino_defaults", {}, "env", [dict])
    app.add_config_value("tromino_root", ".", "env", [str])
    app.add_directive("tromino", TrominoDirective)
    app.add_post_transform(_Resolve)
    app.add_event(_RESOLVE)
    app.connect(_RESOLVE, _resolve)
    app.connect("config-inited", _take_fences)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
