"""From the arguments of the public functions to the compiled library."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from . import _native, _options
from ._errors import BadCell, Error, refusal
from ._event import Event
from ._figure import Figure
from ._made import Made
from ._report import Report

Spec = Made[_native.Spec]


def draw(arguments: dict[str, Any]) -> Figure:
    outputs = arguments.pop("output")
    figure = Figure(_spec("draw", arguments).then("draw"), arguments["format"])
    for path in [outputs] if isinstance(outputs, str | os.PathLike) else outputs or []:
        figure.save(path)
    return figure


def check(arguments: dict[str, Any]) -> Report | list[Report]:
    strict, boards = bool(arguments.pop("strict")), arguments.pop("boards")
    if boards not in ("last", "all"):
        raise refusal(
            _language(arguments),
            "`boards` cannot be {value!r}",
            'give "last" or "all"',
            value=boards,
        )
    if arguments["tiling"] is None:
        raise refusal(
            _language(arguments),
            "the tiling is None",
            "give the grid that the tiler filled",
            kind="Unreadable",
        )
    spec = _spec("check", arguments)
    if boards == "all":
        every = spec.then("each_board")
        return [Report(every.then("__getitem__", at), strict) for at in range(len(every.value))]
    return Report(spec, strict)


def grid(arguments: dict[str, Any]) -> Any:
    grids = _spec("grid", arguments).value.grids()
    # How many "all" are is not known to the caller, whose code must work for one as well.
    is_list = len(grids) > 1 or str(arguments.get("tilings")).strip().lower() == "all"
    return grids if is_list else grids[0]


def count(arguments: dict[str, Any]) -> Any:
    counts = [_integer(digits) for digits in _spec("count", arguments).value.counts()]
    return counts if len(counts) > 1 else counts[0]


def trace(arguments: dict[str, Any]) -> list[Any]:
    events = _spec("trace", arguments).value.events()
    rows = ((*place, _label(tile), call) for *place, tile, call in events)
    return [dict(zip(Event.__annotations__, row, strict=True)) for row in rows]


def _label(tile: str | None) -> int | str | None:
    """A number, unless the label would not be written the same as one."""
    return int(tile) if tile and re.fullmatch(r"0|-?[1-9][0-9]{0,18}", tile) else tile


def _integer(digits: str) -> int:
    """Like `int`, which refuses thousands of digits."""
    half = len(digits) // 2
    if half < 300:
        return int(digits)
    scale: int = 10**half
    return _integer(digits[:-half]) * scale + _integer(digits[-half:])


def _language(arguments: dict[str, Any]) -> str:
    lang = arguments["lang"]
    return _native.language(lang if isinstance(lang, str) and lang.isascii() else None)


def _spec(function: str, arguments: dict[str, Any]) -> Spec:
    options, lang = dict(arguments), _language(arguments)
    for name in options.pop("unknown"):
        raise _unknown(function, name, options, lang)
    tiling, font = options.pop("tiling", None), options.get("font")
    source = options.get("from_")
    if tiling is not None and source is not None:
        raise refusal(lang, "the tiling is given twice", "leave out `from_`")
    if isinstance(tiling, os.PathLike):
        tiling, options["from_"] = None, tiling
    elif source is not None and not _is_path(source):
        tiling = options.pop("from_")
    if isinstance(font, bytes):
        del options["font"]
    code = options.get("code")
    listing = options.pop("code") if isinstance(code, str) and not _is_path(code) else None

    spec = Spec(_options.plain(options, lang), lang)
    if isinstance(font, bytes):
        spec = spec.then("with_font", font)
    if listing is not None:
        spec = spec.then("with_code", listing)
    return spec if tiling is None else _with_tiling(spec, tiling)


def _is_path(source: object) -> bool:
    return isinstance(source, os.PathLike) or (isinstance(source, str) and "\n" not in source)


def _unknown(function: str, name: str, known: Iterable[str], lang: str) -> Error:
    from difflib import get_close_matches

    usual = {"k": "order", "title": "caption", "holes": "hole"}.get(name, name)
    near = get_close_matches(usual, [other for other in known if other != "tiling"], 1, 0.7)
    return refusal(
        lang,
        "{function}() has no option `{name}`",
        "did you mean `{near}`?" if near else "see help(tromino.{function})",
        function=function,
        name=name,
        near="".join(near),
    )


def _with_tiling(spec: Spec, tiling: Any) -> Spec:
    if isinstance(tiling, str):
        return _with_text(spec, tiling)
    if isinstance(tiling, bytes | bytearray):
        return spec.then("with_printout", bytes(tiling))
    if hasattr(tiling, "__array__") and not hasattr(tiling, "tobytes"):
        tiling = tiling.__array__()
    if hasattr(tiling, "tobytes") and hasattr(tiling, "ndim"):
        return _with_array(spec, tiling)
    if not isinstance(tiling, Iterable) or isinstance(tiling, Mapping | Set):
        raise refusal(
            spec.lang,
            "a tiling cannot be of type {type}",
            "give nested lists, an array, printed text or a path; options go by name, as order=3",
            kind="Unreadable",
            type=type(tiling).__name__,
        )
    rows = list(tiling)
    if rows and all(isinstance(row, str) for row in rows):
        return _with_text(spec, "\n".join(row.rstrip("\r\n") for row in rows))
    return _with_rows(spec, rows)


def _with_rows(spec: Spec, rows: Iterable[object]) -> Spec:
    # The caller may go on to fill the same lists again, while a report can still be pickled.
    copies = [list(row) if isinstance(row, list | Iterator) else row for row in rows]
    try:
        return spec.then("with_rows", copies)
    except BadCell as bad:
        place = dict(zip(("row", "col", "shown"), bad.args, strict=False))
    if "col" not in place:
        raise refusal(
            spec.lang,
            "row {row} is no list of cells",
            "give a list of rows, such as [[1, 1], [0, 1]]",
            kind="Unreadable",
            **place,
        )
    raise refusal(
        spec.lang,
        "the cell [{row}][{col}] holds {shown}, which is no tile's label",
        "put an integer or a string in each cell, or None where there is none",
        kind="Unreadable",
        **place,
    )


def _with_text(spec: Spec, text: str) -> Spec:
    if "\n" not in text and text.lower().endswith((".txt", ".csv", ".tsv", ".json", ".out")):
        raise refusal(
            spec.lang,
            "a string is read as the printed tiling, and this one looks like a file's name",
            "write pathlib.Path({text!r})",
            kind="Unreadable",
            text=text,
        )
    return spec.then("with_printout", text.encode(errors="replace"))


def _with_array(spec: Spec, array: Any) -> Spec:
    if array.ndim != 2:
        raise refusal(
            spec.lang,
            "the array has the shape {shape}, and a board has two dimensions",
            "reshape it to (rows, cols)",
            kind="Unreadable",
            shape=tuple(array.shape),
        )
    try:
        view = memoryview(array)
    except (TypeError, ValueError):
        view = None
    # The buffer of a masked array still holds the numbers that the mask hides.
    if view is not None and len(view.format) == 1 and not hasattr(array, "mask"):
        numbers = spec.then(
            "with_array", view.tobytes(), view.format, view.itemsize, array.shape[1]
        )
        if not numbers.is_none():
            return numbers
    return _with_rows(spec, array.tolist())
