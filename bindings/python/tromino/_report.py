"""What a check found."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from . import _native, _notebook
from ._errors import Error, say
from ._figure import Figure
from ._made import Made

# The most lines of a report that go under its board on paper.
_CAPTION_LINES = 12


class Fault(NamedTuple):
    """One thing that is wrong with a tiling."""

    kind: str
    """The sort of fault, as `tromino check --json` names it, such as "tile-size"."""
    cells: list[tuple[int, int]]
    """The rows and columns at fault, from 0; none if the fault is the whole board's."""
    message: str
    """What is wrong, and the likely cause if it is plain."""

    def __str__(self) -> str:
        return self.message


class Report:
    """What `check` gives. It is true if the tiling is valid, and a notebook shows its board.

    Attributes:
        valid: Whether there is no fault.
        faults: What is wrong. Of faults in single tiles, only the first thousand are listed.
        notes: How the input was read, where you should know.
        rows: The height of the board.
        cols: The width of the board.
        holes: The row and column of each hole, from 0.
        tiles: The number of sound tiles.
        recursive: Whether the shapes are those of the divide-and-conquer tiling.
    """

    __module__ = "tromino"

    def __init__(self, spec: Made[_native.Spec], strict: bool) -> None:
        verdict = spec.value.check(strict)
        self.faults = [Fault(*fault) for fault in verdict["faults"]]
        self.valid = not self.faults
        self.notes = verdict["notes"]
        self.rows, self.cols, self.holes = verdict["rows"], verdict["cols"], verdict["holes"]
        self.tiles, self.recursive = verdict["tiles"], verdict["recursive"]
        self._text, self._spec = verdict["text"].rstrip(), spec

    def __bool__(self) -> bool:
        return self.valid

    def __repr__(self) -> str:
        notes = (say(self._spec.lang, "note: {note}", note=note) for note in self.notes)
        return "\n".join([self._text, *notes])

    @property
    def figure(self) -> Figure:
        """The board, with its bad cells marked."""
        return Figure(self._spec.then("with_option", "show-faults", "true").then("draw"))

    def _repr_mimebundle_(
        self, include: Collection[str] | None = None, exclude: Collection[str] | None = None
    ) -> _notebook.Bundle:
        verdict, *lines = (_notebook.escape(line.strip()) for line in repr(self).splitlines())
        items = "".join(f"<li>{line}</li>" for line in lines)
        words = f"<p><strong>{verdict}</strong></p>" + (f"<ul>{items}</ul>" if items else "")
        data = {"text/html": words}
        # The verdict stands even if its board is too large to draw.
        with suppress(Error):
            shown = self._spec.value.with_option("show-faults", "true")
            data["text/html"] += _notebook.image(shown.draw())
            # An export to LaTeX takes one picture, so the words go into it.
            data.update(_notebook.for_paper(shown.with_option("caption", self._caption()).draw()))
        return _notebook.only((data, {}), include, exclude)

    def _caption(self) -> str:
        lines = [line.strip() for line in repr(self).splitlines()]
        shown = [*lines[:_CAPTION_LINES], "…"] if len(lines) > _CAPTION_LINES else lines
        return "\n".join(shown).translate({ord(sign): f"\\{sign}" for sign in "${}"})
