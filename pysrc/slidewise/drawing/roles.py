"""A wooden piece of Huarong Dao, with its character's name on it."""

from ..core.board import Piece
from ..support.messages import gettext
from .art import INKS, LORD
from .huarong_dao import NAMES, Role
from .markup import UNIT, Point, rect, text

BRUSH_FONTS = "KaiTi, STKaiti, 'Kaiti SC', 'Noto Serif CJK SC', 'Noto Sans CJK SC', serif"


def _lay_out(piece: Piece, lift: int) -> tuple[int, list[Point]]:
    """How large the characters are, and where each has its middle."""
    height, width = piece.size
    x, y = width * UNIT / 2, height * UNIT / 2 - 3 - lift
    if height > width:
        return 54, [(x, y - 32), (x, y + 32)]
    if width == 1:
        return 48, [(x, y)]
    size = 72 if height > 1 else 48
    return size, [(x - 0.54 * size, y), (x + 0.54 * size, y)]


def lettering(piece: Piece, role: Role) -> str:
    """A small label goes with the name, since moves as text use that."""
    height, width = (cells * UNIT for cells in piece.size)
    ink = INKS[role.lettering]
    spelled = "" if role.number else gettext(NAMES[role.lettering])
    if spelled == role.lettering:  # readers of Chinese need no second name
        spelled = ""
    size, middles = _lay_out(piece, 8 if spelled else 0)
    parts = [
        rect(
            13,
            10,
            width - 26,
            height - 26,
            rx=9,
            fill="none",
            stroke=ink,
            stroke_width=2,
            stroke_opacity=0.55,
        )
    ]
    for character, (x, y) in zip(role.lettering, middles, strict=True):
        parts.append(text(character, x, y + 0.36 * size, size, ink, font_family=BRUSH_FONTS))
    if role.number:
        parts.append(text(str(role.number), 77, 79, 20, ink))
    if role.lettering == LORD:
        if spelled:
            parts.append(text(spelled, width / 2, height - 36, 20, ink))
        return "".join(parts)
    if spelled:
        parts.append(text(spelled, width / 2, height - 22, min(15, 1.2 * width / len(spelled)), ink))
    return "".join([*parts, text(piece.label, 24, 28, 17, ink)])
