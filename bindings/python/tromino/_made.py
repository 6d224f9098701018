"""Objects of the compiled library that remember how they were made, and so can be pickled."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Generic, TypeVar

from . import _native

T = TypeVar("T")
# The name of a method, and its arguments.
Step = tuple[str, tuple[Any, ...]]


class Made(Generic[T]):
    """What a spec and a chain of calls on it gave. After pickling, it is made again when used."""

    def __init__(
        self,
        options: dict[str, object],
        lang: str,
        steps: tuple[Step, ...] = (),
        value: T | None = None,
    ) -> None:
        self._options, self.lang, self._steps, self._value = options, lang, steps, value

    @property
    def value(self) -> T:
        if self._value is None:
            made: Any = _native.Spec(self._options, self.lang)
            for method, arguments in self._steps:
                made = getattr(made, method)(*arguments)
            self._value = made
        assert self._value is not None
        return self._value

    def then(self, method: str, *arguments: object) -> Made[Any]:
        """The result of one more call. Nothing may change the `arguments` afterwards."""
        value = getattr(self.value, method)(*arguments)
        return Made(self._options, self.lang, (*self._steps, (method, arguments)), value)

    def is_none(self) -> bool:
        return bool(self._steps) and self._value is None

    def __reduce__(self) -> tuple[Any, ...]:
        options, steps = dict(self._options), self._steps
        # A submission's file may be gone by the time that its report is looked at.
        with suppress(KeyError, OSError), open(str(options["from"]), "rb") as file:
            steps = (("with_printout", (file.read(),)), *steps)
            del options["from"]
        return Made, (options, self.lang, steps)
