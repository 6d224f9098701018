"""What the blocks of MkDocs and Sphinx have in common."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from . import _native, _notebook, _options
from ._errors import Error, refusal, say

Options = Mapping[str, object]


def defaults(
    layers: Sequence[Options], folder: Path, root: Path, name: str
) -> _native.Block | None:
    """Each of `layers` overrides the ones before it. `name` says where they were configured."""
    block, lang = None, _native.language()
    try:
        for layer in layers:
            if not isinstance(layer, Mapping):
                raise refusal(
                    lang, "expected a table of keys", 'write it like {{"theme": "print"}}'
                )
            block = _native.Block(_options.plain(layer, lang), folder, root, None, block)
            block.get("theme")
    except Error as error:
        raise placed(error, name) from None
    return block


def placed(error: Error, place: str) -> Error:
    return Error(error.message, error.hint, error.kind, error.line, f"{place}: {error}")


def line_on_disk(file: Path, lines: Sequence[str], about: int) -> int:
    """The line of `file`, from 1, on which a block's `lines` start: the first from `about` on.

    Hosts count lines without the front matter, and with what they have included. If the block is
    not in the file, the answer is `about`.
    """
    try:
        source = file.read_text("utf-8-sig", "replace").split("\n")
    except OSError:
        return about

    def bare(line: str) -> str:
        return "".join(line.lstrip(" \t>").split())

    wanted, source = [bare(line) for line in lines], [bare(line) for line in source]
    starts = [at + 1 for at in range(len(source)) if source[at : at + len(wanted)] == wanted]
    return next((start for start in starts if start >= about), starts[-1] if starts else about)


def web_format(*blocks: _native.Block | None) -> str:
    """The `format` of the first block that has one."""
    given = (block.get("format") for block in blocks if block is not None)
    return next((items[0].strip().lower() for items in given if items), "svg")


def address(drawing: _native.Drawing, format: str, place: str) -> tuple[str, list[str]]:
    """The picture as a URL, and the warnings about it."""
    warnings = drawing.warnings(format)
    try:
        return _notebook.data_url(format, _notebook.render(drawing, format)), warnings
    except Error as error:
        raise placed(error, place) from None


def require_showable(drawing: _native.Drawing, format: str, place: str) -> None:
    if format not in ("svg", "png", "gif"):
        error = refusal(
            drawing.lang,
            "a page cannot show the format {format}",
            "choose svg, png or gif",
            format=format,
        )
        raise placed(error, place)
    if len(drawing) > 1 and format != "gif":
        error = refusal(
            drawing.lang,
            "{count} panels do not go into one picture",
            "add `sheet = true` or `animate = true`, or keep one with `step`",
            count=len(drawing),
        )
        raise placed(error, place)


def unused(block: _native.Block) -> list[str]:
    """The warnings about keys that mean nothing in a page."""
    return (
        [say(_native.language(), "`output` is not used in a page")] if block.get("output") else []
    )
