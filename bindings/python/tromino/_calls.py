"""From the arguments of the public functions to the compiled library."""

import os
from collections.abc import Iterable, Mapping, Set
from typing import Any

from . import _native, _toml
from ._errors import Error
from ._figure import Figure
from ._report import Report


def draw(arguments: dict[str, Any]) -> Figure:
    outputs = arguments.pop("output")
    figure = Figure(_spec("draw", arguments).draw(), arguments["format"])
    for path in [outputs] if isinstance(outputs, str | os.PathLike) else outputs or []:
        figure.save(path)
    return figure


def check(arguments: dict[str, Any]) -> Report:
    strict = bool(arguments.pop("strict"))
    if arguments["tiling"] is None:
        raise Error("the tiling is None", "give the grid that the tiler filled", "Unreadable")
    spec = _spec("check", arguments)
    return Report(spec.check(strict), spec)


def grid(arguments: dict[str, Any]) -> Any:
    grids = _spec("grid", arguments).grids()
    # How many "all" are is not known to the caller, whose code must work for one as well.
    is_list = len(grids) > 1 or str(arguments.get("tilings")).strip().lower() == "all"
    return grids if is_list else grids[0]


def count(arguments: dict[str, Any]) -> Any:
    counts = [_integer(digits) for digits in _spec("count", arguments).counts()]
    return counts if len(counts) > 1 else counts[0]


def _integer(digits: str) -> int:
    """Like `int`, which refuses thousands of digits."""
    half = len(digits) // 2
    if half < 300:
        return int(digits)
    scale: int = 10**half
    return _integer(digits[:-half]) * scale + _integer(digits[-half:])


def _spec(function: str, arguments: dict[str, Any]) -> _native.Spec:
    options = dict(arguments)
    for name in options.pop("unknown"):
        raise _unknown(function, name, options)
    tiling, font = options.pop("tiling", None), options.get("font")
    source = options.get("from_")
    if tiling is not None and source is not None:
        raise Error("the tiling is given twice", "leave out `from_`")
    if isinstance(tiling, os.PathLike):
        tiling, options["from_"] = None, tiling
    elif source is not None and not _is_path(source):
        tiling = options.pop("from_")
    if isinstance(font, bytes):
        del options["font"]

    spec = _native.Spec(_toml.of_options(options))
    if isinstance(font, bytes):
        spec = spec.with_font(font)
    return spec if tiling is None else _with_tiling(spec, tiling)


def _is_path(source: object) -> bool:
    return isinstance(source, os.PathLike) or (isinstance(source, str) and "\n" not in source)


def _unknown(function: str, name: str, known: Iterable[str]) -> Error:
    from difflib import get_close_matches

    usual = {"k": "order", "title": "caption", "holes": "hole"}.get(name, name)
    near = get_close_matches(usual, [other for other in known if other != "tiling"], 1, 0.7)
    hint = f"did you mean `{near[0]}`?" if near else f"see help(tromino.{function})"
    return Error(f"{function}() has no option `{name}`", hint)


def _with_tiling(spec: _native.Spec, tiling: Any) -> _native.Spec:
    if isinstance(tiling, str):
        return _with_text(spec, tiling)
    if isinstance(tiling, bytes | bytearray):
        return spec.with_printout(bytes(tiling))
    if hasattr(tiling, "__array__") and not hasattr(tiling, "tobytes"):
        tiling = tiling.__array__()
    if hasattr(tiling, "tobytes") and hasattr(tiling, "ndim"):
        return _with_array(spec, tiling)
    if not isinstance(tiling, Iterable) or isinstance(tiling, Mapping | Set):
        raise Error(
            f"a tiling cannot be of type {type(tiling).__name__}",
            "give nested lists, an array, printed text or a path; options go by name, as order=3",
            "Unreadable",
        )
    rows = list(tiling)
    if rows and all(isinstance(row, str) for row in rows):
        return _with_text(spec, "\n".join(row.rstrip("\r\n") for row in rows))
    return spec.with_rows(rows)


def _with_text(spec: _native.Spec, text: str) -> _native.Spec:
    if "\n" not in text and text.lower().endswith((".txt", ".csv", ".tsv", ".json", ".out")):
        raise Error(
            "a string is read as the printed tiling, and this one looks like a file's name",
            f"write pathlib.Path({text!r})",
            "Unreadable",
        )
    return spec.with_printout(text.encode(errors="replace"))


def _with_array(spec: _native.Spec, array: Any) -> _native.Spec:
    if array.ndim != 2:
        raise Error(
            f"the array has the shape {tuple(array.shape)}, and a board has two dimensions",
            "reshape it to (rows, cols)",
            "Unreadable",
        )
    try:
        view = memoryview(array)
    except (TypeError, ValueError):
        view = None
    # The buffer of a masked array still holds the numbers that the mask hides.
    if view is not None and len(view.format) == 1 and not hasattr(array, "mask"):
        numbers = spec.with_array(view.tobytes(), view.format, view.itemsize, array.shape[1])
        if numbers is not None:
            return numbers
    return spec.with_rows(array.tolist())
