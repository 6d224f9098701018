"""A figure: its bytes, its files and its place in a notebook."""

from __future__ import annotations

import io
import os
from collections.abc import Collection, Sequence
from typing import IO, TYPE_CHECKING, Any, Literal, get_args, overload

from . import _native, _notebook
from ._errors import Error, refusal, say, warn
from ._made import Made

if TYPE_CHECKING:
    from pathlib import Path

Format = Literal["svg", "png", "pdf", "tikz", "tex", "gif", "html"]


class Figure(Sequence["Figure"]):
    """What `draw` gives: a sequence with a figure for each panel. A sheet or an animation is one.

    Its bytes are those that the `tromino` command writes for the same options.
    """

    __module__ = "tromino"

    def __init__(
        self, made: Made[_native.Drawing], format: str | None = None, warned: set[str] | None = None
    ) -> None:
        self._made, self._format = made, format and format.strip().lower()
        self._warned = set() if warned is None else warned
        if warned is None:
            self._check_early()

    @property
    def _drawing(self) -> _native.Drawing:
        return self._made.value

    def __len__(self) -> int:
        return len(self._drawing)

    @overload
    def __getitem__(self, index: int) -> Figure: ...
    @overload
    def __getitem__(self, index: slice) -> list[Figure]: ...
    def __getitem__(self, index: int | slice) -> Figure | list[Figure]:
        places = range(len(self))
        if isinstance(index, slice):
            return [self[place] for place in places[index]]
        if not -len(self) <= index < len(self):
            raise IndexError(
                say(
                    self._drawing.lang,
                    "the figure's pictures run from 0 to {last}",
                    last=len(self) - 1,
                )
            )
        return Figure(self._made.then("picture", places[index]), self._format, self._warned)

    def __repr__(self) -> str:
        return f"<tromino.Figure: {self.alt}>"

    @property
    def alt(self) -> str:
        """The `alt` option, or else a description for those who cannot see the figure."""
        return self._drawing.alt()

    @property
    def size(self) -> tuple[float, float]:
        """The width and height of the first picture, in CSS pixels, 96 to the inch."""
        return self._drawing.picture(0).size("svg")

    @property
    def notes(self) -> list[str]:
        """How a printed tiling was read, and which boards were skipped."""
        return self._drawing.notes()

    def render(self, format: Format) -> bytes:
        """The whole figure as one file. For several pictures, that is PDF, GIF or HTML."""
        if len(self) > 1 and format in ("svg", "png", "tikz", "tex"):
            raise refusal(
                self._drawing.lang,
                "the figure has {count} pictures, and one {format} file holds one",
                "pick one, as with figure[0], save them all, or use `sheet=True` or `animate=True`",
                count=len(self),
                format=format,
            )
        self._check(self._drawing, format)
        return self._drawing.render(format)

    def svg(self) -> str:
        """The figure as SVG."""
        return self.render("svg").decode()

    def png(self) -> bytes:
        """The figure as PNG, at its `dpi`."""
        return self.render("png")

    def pdf(self) -> bytes:
        """The figure as PDF, with a page for each picture."""
        return self.render("pdf")

    def save(
        self, path: str | os.PathLike[str] | IO[bytes] | IO[str], format: Format | None = None
    ) -> list[Path]:
        """Writes the files that `tromino draw -o PATH` would, and gives their paths.

        The extension picks the format. Several pictures are numbered, or fill placeholders such as
        `{step}`. Folders are made as needed, and each file is replaced in one step.

        An open file gets what `render` gives, and the list is empty. Its format is `format`, or
        the figure's own, or that of the file's name, or else SVG.
        """
        if not isinstance(path, str | os.PathLike):
            self._write(path, format)
            return []
        if format is not None:
            raise refusal(
                self._drawing.lang,
                "`format` is only for an open file",
                "give the path that extension, or give `format` to `draw`",
            )
        if path == "-":
            raise refusal(
                self._drawing.lang,
                "`save` writes files, not standard output",
                "print svg(), or use render()",
            )
        files = self._drawing.files(os.fspath(path))
        for _, its_format, part in files:
            self._check(part, its_format)
        self._drawing.save(os.fspath(path))
        return [target for target, _, _ in files]

    def _write(self, file: Any, format: Any) -> None:
        named = os.path.splitext(str(getattr(file, "name", "")))[1][1:].lower()
        format = format or self._format or (named if named in get_args(Format) else "svg")
        is_text = isinstance(file, io.TextIOBase)
        if not hasattr(file, "write") or (is_text and format in ("png", "pdf", "gif")):
            raise refusal(
                self._drawing.lang,
                "{format} cannot be saved to a value of type {type}",
                'give a path, or a file that was opened with "wb"',
                format=format,
                type=type(file).__name__,
            )
        data = self.render(format)
        file.write(data.decode() if is_text else data)

    def _check_early(self) -> None:
        """Raises and warns on the line that drew the figure, and not only where it is used."""
        try:
            self._check(self._drawing.picture(0), self._format or "svg")
        except Error as error:
            # Another format may hold what SVG cannot.
            if error.kind != "Limit" or self._format:
                raise

    def _check(self, drawing: _native.Drawing, format: str) -> None:
        for warning in drawing.warnings(format):
            if warning not in self._warned:
                self._warned.add(warning)
                warn(warning)

    def _repr_mimebundle_(
        self, include: Collection[str] | None = None, exclude: Collection[str] | None = None
    ) -> _notebook.Bundle:
        return _notebook.only(_notebook.bundle(self._drawing, self._format), include, exclude)
