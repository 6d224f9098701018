"""What the blocks of Markdown and Sphinx have in common."""

from collections.abc import Mapping
from pathlib import Path

from . import _native, _options
from ._errors import Error, refusal


def table(
    keys: object, folder: Path, root: Path, name: str, under: _native.Block | None = None
) -> _native.Block:
    """The `keys` of a site's setting, which override those `under` them. `name` says where."""
    lang = _native.language()
    try:
        if not isinstance(keys, Mapping):
            raise refusal(lang, "expected a table of keys", 'write it like {{"theme": "print"}}')
        block = _native.Block(_options.plain(keys, lang), folder, root, None, under)
        # Reading any key checks them all.
        block.inputs()
    except Error as error:
        raise placed(error, name) from None
    return block


def placed(error: Error, place: str) -> Error:
    return Error(error.message, error.hint, error.kind, error.line, f"{place}: {error}")
