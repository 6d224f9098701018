"""One step of the recursion."""

from typing import Literal, TypedDict


class Event(TypedDict):
    """A plain dictionary, with the columns of `tromino trace` and the text of the call."""

    step: int
    event: Literal["enter", "lay", "return"]
    depth: int
    tr: int
    tc: int
    dr: int
    dc: int
    size: int
    tile: int | str | None
    call: str
