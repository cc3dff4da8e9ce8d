"""SVG as text. Users' text enters it only through `escaped`."""

import re
from html import escape

from ..core.board import Cell

UNIT = 100  # the side of a cell
FONTS = "system-ui, 'Segoe UI', 'DejaVu Sans', Arial, 'Liberation Sans', 'Noto Sans', Aileron, sans-serif"
NOT_IN_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Point = tuple[float, float]  # x and y


def escaped(text: str) -> str:
    return escape(NOT_IN_XML.sub(" ", text))


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def tag(name: str, *children: str, **attributes: str | float | None) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{escaped(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def rect(x: float, y: float, width: float, height: float, rx: float, fill: str, **more: str | float) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=rx, fill=fill, **more)


def path(d: str, **attributes: str | float) -> str:
    return tag("path", d=d, **attributes)


def text(words: str, x: float, y: float, size: float, fill: str, **more: str | float) -> str:
    return tag("text", escaped(words), x=x, y=y, font_size=size, fill=fill, **more)


def point_of(cell: Cell) -> Point:
    return cell[1] * UNIT, cell[0] * UNIT


def translation(x: float, y: float) -> str:
    return f"translate({number(x)} {number(y)})"


def rotation_towards(direction: str) -> str:
    """Turns art that points to the right."""
    return f"rotate({90 * 'RDLU'.index(direction)})"


def document(*children: str, view: Point, size: Point) -> str:
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(view[0])} {number(view[1])}",
        width=round(size[0]),
        height=round(size[1]),
        role="img",
        font_family=FONTS,
        font_weight=700,
        text_anchor="middle",
    )
