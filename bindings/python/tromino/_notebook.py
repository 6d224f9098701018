"""Pictures as the outputs of a notebook's cell."""

from binascii import b2a_base64
from collections.abc import Collection

from . import _native
from ._errors import Error, refusal, say

# The data of an output and its metadata, each by media type.
Bundle = tuple[dict[str, str], dict[str, object]]

MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "gif": "image/gif",
    "pdf": "application/pdf",
}
# The largest picture that is written into a page.
MAX_BYTES = 16 << 20
# The most pictures of a series that one output shows.
MAX_PICTURES = 64
# Up to this side, in CSS pixels, a picture also comes as PNG, for exports that take no SVG.
MAX_PNG_SIDE = 2048
# The room that the player needs round its picture.
PLAYER_CONTROLS = 170


def escape(text: str) -> str:
    """Like `html.escape`, whose module takes longer to import than a figure takes to draw."""
    return text.translate({38: "&amp;", 60: "&lt;", 62: "&gt;", 34: "&quot;", 36: "&#36;"})


def data_url(format: str, data: bytes) -> str:
    """An image shares no ids or styles with its page, and a URL that holds it needs no file."""
    return f"data:{MEDIA_TYPES[format]};base64,{_base64(data)}"


def only(
    bundle: Bundle, include: Collection[str] | None, exclude: Collection[str] | None
) -> Bundle:
    data, metadata = bundle
    kinds = [kind for kind in data if kind in (include or data) and kind not in (exclude or ())]
    return {kind: data[kind] for kind in kinds}, {k: v for k, v in metadata.items() if k in kinds}


def bundle(drawing: _native.Drawing, format: str | None) -> Bundle:
    """A figure that cannot be shown says why, since it may still be saved."""
    try:
        data, metadata = _pictures(drawing, format if format in ("png", "gif", "html") else "svg")
    except Error as error:
        if error.kind != "Limit":
            raise
        reason = say(drawing.lang, "It is not shown: {error}", error=error)
        return {"text/plain": f"{drawing.alt()}\n{reason}"}, {}
    data.update(for_paper(drawing))
    if "application/pdf" not in data:
        # An export to LaTeX would fail on an SVG that it cannot convert.
        data.pop("image/svg+xml", None)
        metadata.pop("image/svg+xml", None)
    data["text/html"] += "".join(
        f"<p><small>{escape(note)}</small></p>" for note in drawing.notes()
    )
    return data, metadata


def for_paper(drawing: _native.Drawing) -> dict[str, str]:
    """The PDF that an export to LaTeX takes, with a series on one sheet."""
    try:
        return {"application/pdf": _base64(render(drawing.sheet(), "pdf"))}
    except Error:
        # The screen can show more than paper: a long series, or a puzzle with no pieces to cut out.
        return {}


def _pictures(drawing: _native.Drawing, format: str) -> Bundle:
    if format == "html":
        return {"text/html": _player(drawing)}, {}
    if len(drawing) > 1 and format != "gif":
        return {"text/html": _series(drawing, format)}, {}
    picture, size = render(drawing, format), drawing.size(format)
    data = {"text/html": image(drawing, format, picture)}
    data[MEDIA_TYPES[format]] = picture.decode() if format == "svg" else _base64(picture)
    if format == "svg" and max(size) <= MAX_PNG_SIDE and b"<style" not in picture:
        data["image/png"] = _base64(drawing.render("png"))
    about = {"alt": drawing.alt(), "width": round(size[0]), "height": round(size[1])}
    return data, {kind: about for kind in data if kind != "text/html"}


def render(drawing: _native.Drawing, format: str) -> bytes:
    data = drawing.render(format)
    if len(data) > MAX_BYTES:
        raise refusal(
            drawing.lang,
            "the picture is over {size} MiB",
            "save it to a file, or draw a part with `window`",
            kind="Limit",
            size=MAX_BYTES >> 20,
        )
    return data


def image(drawing: _native.Drawing, format: str = "svg", picture: bytes | None = None) -> str:
    """An `<img>` of `drawing`, whose `picture` may have been rendered already."""
    picture = picture or render(drawing, format)
    return (
        f'<img alt="{escape(drawing.alt())}" width="{drawing.size(format)[0]:.0f}" '
        f'style="max-width:100%;height:auto" src="{data_url(format, picture)}">'
    )


def _series(drawing: _native.Drawing, format: str) -> str:
    images: list[str] = []
    while len(images) < min(len(drawing), MAX_PICTURES) and sum(map(len, images)) < MAX_BYTES:
        picture = drawing.picture(len(images))
        images.append(image(picture, format))
    row = f'<div style="display:flex;flex-wrap:wrap;align-items:flex-end;gap:8px">{"".join(images)}</div>'
    if len(images) == len(drawing):
        return row
    remark = say(
        drawing.lang,
        "These are the first {shown} of {count} pictures. Index the figure for the others, or draw "
        'it with format="html" for a player.',
        shown=len(images),
        count=len(drawing),
    )
    return f"{row}<p><small>{remark}</small></p>"


def _player(drawing: _native.Drawing) -> str:
    page, (_, height) = render(drawing, "html").decode(), drawing.size("html")
    # IPython takes HTML that starts with an iframe for a mistake.
    return (
        f'<div><iframe title="{escape(drawing.alt())}" sandbox="allow-scripts" width="100%" '
        f'height="{min(height, 720) + PLAYER_CONTROLS:.0f}" style="border:0" '
        f'srcdoc="{escape(page)}"></iframe></div>'
    )


def _base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()
