"""Keyword arguments as the keys and the plain values that the library takes."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any, TypeGuard

from ._errors import refusal


def plain(options: Mapping[str, object], lang: str) -> dict[str, object]:
    """The values are truth values, integers, strings, and lists and tables of those."""
    pairs = {}
    for name, given in options.items():
        key = str(name).removesuffix("_").replace("_", "-")
        # A pair is rows and columns, like the shape of an array.
        if key == "size" and isinstance(given, tuple) and _are_two_integers(given):
            given = f"{given[0]}x{given[1]}"
        elif key in ("size", "order", "step") and isinstance(given, range):
            given = ",".join(map(str, given))
        elif key == "background":
            given = _color(given, lang)
        elif key == "palette" and _is_list(given):
            given = [_color(item, lang) for item in given]
        if given is not None:
            pairs[_unicode(key, lang)] = _value(name, given, lang)
    return pairs


def _is_list(given: object) -> TypeGuard[Iterable[Any]]:
    return isinstance(given, Iterable) and not isinstance(given, str | bytes | bytearray | Mapping)


def _color(given: object, lang: str) -> object:
    """Red, green, blue and perhaps alpha as CSS: shares of 1 as in matplotlib, or bytes."""
    if not _is_list(given):
        return given
    parts = list(given)
    if len(parts) not in (3, 4) or not all(isinstance(part, Real) for part in parts):
        return parts
    are_bytes = all(isinstance(part, Integral) for part in parts) and max(parts) > 1
    levels = [part if are_bytes else float(part) * 255 for part in parts]
    if not all(0 <= level <= 255 for level in levels):
        raise refusal(
            lang,
            "{color} is no colour",
            "give red, green and blue as numbers from 0 to 1, or as integers up to 255",
            color=tuple(parts),
        )
    return "#" + "".join(f"{round(level):02x}" for level in levels)


def _are_two_integers(items: tuple[object, ...]) -> bool:
    return len(items) == 2 and all(isinstance(item, Integral) for item in items)


def _unicode(text: str, lang: str) -> str:
    if any("\ud800" <= character <= "\udfff" for character in set(text)):
        raise refusal(
            lang,
            "the text {text!a} is not valid Unicode",
            "decode it with its own encoding",
            text=text[:40],
        )
    return text


def _value(name: str, given: object, lang: str) -> object:
    if hasattr(given, "tolist"):
        given = given.tolist()
    if isinstance(given, Integral):
        return given if isinstance(given, bool) else int(given)
    if isinstance(given, Real):
        return int(float(given)) if float(given).is_integer() else repr(float(given))
    if isinstance(given, str | os.PathLike):
        return _unicode(os.fsdecode(given), lang)
    if isinstance(given, Mapping):
        return plain(given, lang)
    if isinstance(given, Iterable) and not isinstance(given, bytes | bytearray):
        return [_value(name, item, lang) for item in given]
    raise refusal(
        lang,
        "`{name}` cannot take a value of type {type}",
        "give a number, a string, a path, or a list of those",
        name=name,
        type=type(given).__name__,
    )
