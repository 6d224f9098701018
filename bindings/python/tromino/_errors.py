"""The one exception, the one warning, and the words of the package's own messages."""

import os
import sys
import warnings

from . import _zh


class Error(Exception):
    """Why a board could not be tiled, read or drawn.

    Attributes:
        message: The cause.
        hint: The way out, if there is one to offer.
        kind: The sort of error, as the library's `ErrorKind` names it: "InvalidOption",
            "NoTiling", "WrongTiling", "Unreadable", "Limit" and so on.
        line: The line of the input, from 1, if the error has one.
    """

    __module__ = "tromino"

    def __init__(
        self,
        message: str,
        hint: str | None = None,
        kind: str = "InvalidOption",
        line: int | None = None,
        text: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message, self.hint, self.kind, self.line = message, hint, kind, line
        self._text = text or (f"{message}\nhint: {hint}" if hint else message)

    def __str__(self) -> str:
        return self._text


class FigureWarning(UserWarning):
    """A figure was drawn, but may disappoint: an option had no effect, or text is too small."""

    __module__ = "tromino"


class BadCell(Exception):
    """From the compiled library: a row, and the column and text of a cell unless the row is bad."""


def say(lang: str, template: str, /, **arguments: object) -> str:
    """The English `template`, or its entry in `_zh.py`, with its slots filled."""
    return (_zh.MESSAGES[template] if lang == "zh" else template).format(**arguments)


def refusal(
    lang: str, message: str, hint: str = "", /, kind: str = "InvalidOption", **arguments: object
) -> Error:
    """An error whose message and hint are templates for `say`."""
    message, hint = say(lang, message, **arguments), hint and say(lang, hint, **arguments)
    text = message + (hint and "\n" + say(lang, "hint: {hint}", hint=hint))
    return Error(message, hint or None, kind, None, text)


def warn(message: str) -> None:
    """Warns from the first line outside this package, which is the one to change."""
    frame, level = sys._getframe(), 1
    while frame.f_back and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, FigureWarning, stacklevel=level)
