"""Keyword arguments as the TOML of a block, so that both mean the same."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral, Real

from ._errors import Error

_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), 127, ord('"'), ord("\\"))}


def of_options(options: Mapping[str, object]) -> str:
    return "\n".join(_entries(options))


def _entries(options: Mapping[str, object]) -> Iterable[str]:
    for name, given in options.items():
        key = str(name).removesuffix("_").replace("_", "-")
        # A pair is rows and columns, like the shape of an array.
        if key == "size" and isinstance(given, tuple) and _are_two_integers(given):
            given = f"{given[0]}x{given[1]}"
        elif key in ("size", "order") and isinstance(given, range):
            given = ",".join(map(str, given))
        if given is not None:
            yield f"{_string(key)} = {_value(name, given)}"


def _are_two_integers(items: tuple[object, ...]) -> bool:
    return len(items) == 2 and all(isinstance(item, Integral) for item in items)


def _string(text: str) -> str:
    if any("\ud800" <= character <= "\udfff" for character in set(text)):
        raise Error(
            f"the text {text[:40]!a} is not valid Unicode", "decode it with its own encoding"
        )
    return f'"{text.translate(_ESCAPES)}"'


def _value(name: str, given: object) -> str:
    if hasattr(given, "tolist"):
        given = given.tolist()
    if isinstance(given, bool):
        return str(given).lower()
    if isinstance(given, Integral):
        return str(int(given))
    if isinstance(given, Real):
        return repr(float(given)).removesuffix(".0")
    if isinstance(given, str | os.PathLike):
        return _string(os.fsdecode(given))
    if isinstance(given, Mapping):
        return f"{{{', '.join(_entries(given))}}}"
    if isinstance(given, Iterable) and not isinstance(given, bytes | bytearray):
        return f"[{', '.join(_value(name, item) for item in given)}]"
    raise Error(
        f"`{name}` cannot take a value of type {type(given).__name__}",
        "give a number, a string, a path, or a list of those",
    )
