"""Writing a file so that nobody sees half of it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ._errors import refusal


@contextmanager
def replacing(path: Path, lang: str) -> Iterator[Path]:
    """Gives an empty file to fill, which then takes the place of `path`, or of what it links to."""
    try:
        real = Path(os.path.realpath(path))
        if real.exists() and not real.is_file():
            raise refusal(
                lang,
                "cannot write {path}: it is no ordinary file",
                "name a file",
                kind="Io",
                path=path,
            )
        if real.exists() and not os.access(real, os.W_OK):
            raise refusal(
                lang,
                "cannot write {path}: it is read-only",
                "name another file",
                kind="Io",
                path=path,
            )
        real.parent.mkdir(parents=True, exist_ok=True)
        temporary = real.with_name(f".tromino-{os.urandom(8).hex()}.tmp")
        temporary.touch(exist_ok=False)
        try:
            yield temporary
            with suppress(FileNotFoundError):
                shutil.copymode(real, temporary)
            temporary.replace(real)
        except BaseException:
            with suppress(OSError):
                temporary.unlink()
            raise
    except OSError as cause:
        raise refusal(
            lang,
            "cannot write {path}: {cause}",
            kind="Io",
            path=path,
            cause=cause.strerror or cause,
        ) from cause
