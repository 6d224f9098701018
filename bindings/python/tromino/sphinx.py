"""The `tromino` directive, for Sphinx and MyST.

extensions = ["tromino.sphinx"]
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from . import __version__, _documents, _native
from ._errors import Error

__all__ = ["setup"]

_LOG = logging.getLogger(__name__)
# Word processors and other builders without SVG or PDF get a PNG that is fit to print.
_PRINT_DPI = 300
_IMAGE_TYPES = "tromino-image-types"


class BlockError(SphinxError):
    category = "Bad tromino block"


@contextmanager
def _failing_the_build() -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise BlockError(str(error)) from None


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
    """Makes a figure whose image is drawn later, since builders share what is read."""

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
        file, start = self.get_source_info()
        file, start = os.path.abspath(file or self.env.doc2path(self.env.docname)), start or 1
        line = _documents.line_on_disk(Path(file), list(self.content), start + 1)
        toml = "\n".join(self.content)
        with _failing_the_build():
            block, defaults = _blocks(self.env, toml, file, line)
            drawing = block.draw()
            format = _documents.web_format(block, defaults)
            _documents.require_showable(drawing, format, f"{_short(file)}:{line}")
            image = nodes.image(uri="data:,", alt=self.options.get("alt") or drawing.alt())
            caption = self._caption(drawing)
        image["tromino"] = [toml, file, line]
        if "width" in self.options:
            image["width"] = self.options["width"]

        self._note_inputs(block, Path(file).parent)
        self._note_inputs(defaults, _project(self.env)[0])
        for note in drawing.notes():
            _LOG.info(note, location=self.get_location())
        if block.get("output"):
            _LOG.warning("`output` is not used in a page", location=self.get_location())

        figure = nodes.figure("", image, classes=["tromino", *self.options.get("class", [])])
        if "align" in self.options:
            figure["align"] = self.options["align"]
        if caption:
            figure += nodes.caption("", "", *caption)
        for node in figure.findall(nodes.Element):
            self.set_source_info(node)
        self.add_name(figure)
        return [figure]

    def _caption(self, drawing: _native.Drawing) -> list[nodes.Node]:
        if "caption" in self.options:
            words, messages = self.state.inline_text(self.options["caption"], self.lineno)
            return [*words, *messages]
        return [
            nodes.math(text, text) if mathml else nodes.Text(text.replace("\n", " "))
            for text, mathml in drawing.caption()
        ]

    def _note_inputs(self, block: _native.Block | None, folder: Path) -> None:
        for path in block.paths() if block else []:
            if os.path.isfile(folder / path):
                self.env.note_dependency(str(folder / path))


class _DrawImages(SphinxPostTransform):
    # Sphinx turns URLs that hold an image into files at 150, for the builders that need files.
    default_priority = 100

    def run(self, **_: Any) -> None:
        # A transform has no way to its builder that works in every release of Sphinx.
        types = self.env.events.emit_firstresult(_IMAGE_TYPES)
        for image in self.document.findall(nodes.image):
            if types and "tromino" in image:
                with _failing_the_build():
                    _draw(self.env, image, types)


def _draw(env: BuildEnvironment, image: nodes.image, types: list[str]) -> None:
    toml, file, line = image.attributes.pop("tromino")
    block, defaults = _blocks(env, toml, file, line)
    format = _documents.web_format(block, defaults)
    on_paper = "image/svg+xml" not in types
    if on_paper:
        format = "pdf" if "application/pdf" in types else "png"
    if on_paper and format == "png":
        block, _ = _blocks(env, toml, file, line, {"dpi": _PRINT_DPI})
    picture = block.draw(on_paper).without_caption()
    source, warnings = _documents.address(picture, format, f"{_short(file)}:{line}")
    image["uri"], image["candidates"] = source, {"?": source}
    if format in ("png", "gif") and "width" not in image:
        image["width"] = f"{picture.size(format)[0]:.0f}px"
    for warning in warnings:
        _LOG.warning(warning, location=image, type="tromino", subtype="figure")


def _take_fences(app: Sphinx, config: Config) -> None:
    """Lets MyST take the same fence as other hosts do, beside its own `{tromino}`."""
    if "myst_fence_as_directive" in config:
        config.myst_fence_as_directive = {*config.myst_fence_as_directive, "tromino"}


def setup(app: Sphinx) -> dict[str, Any]:
    """How Sphinx loads the extension."""
    app.add_config_value("tromino_defaults", {}, "env", [dict])
    app.add_config_value("tromino_root", ".", "env", [str])
    app.add_directive("tromino", TrominoDirective)
    app.add_post_transform(_DrawImages)
    app.add_event(_IMAGE_TYPES)
    app.connect(_IMAGE_TYPES, lambda app: app.builder.supported_image_types)
    app.connect("config-inited", _take_fences)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
