"""The characters of Huarong Dao. web/src/model/huarongDao.ts casts them in the same way."""

from typing import NamedTuple

from ..core.board import ACROSS, Board
from ..support.messages import N_
from .art import GENERALS, LORD, SOLDIER

NAMES = {
    "曹操": N_("Cao Cao"),
    "关羽": N_("Guan Yu"),
    "张飞": N_("Zhang Fei"),
    "赵云": N_("Zhao Yun"),
    "马超": N_("Ma Chao"),
    "黄忠": N_("Huang Zhong"),
}


class Role(NamedTuple):
    lettering: str
    number: int | None = None  # soldiers are told apart by it


def cast_of(board: Board) -> dict[str, Role]:
    """The role of each piece, if the board has Cao Cao's square labelled 曹, at most five bars, and else
    singles.

    A general whose label is his surname keeps it; Guan Yu lies across; the rest go by label.
    """
    pieces = sorted(board.pieces, key=lambda piece: piece.label)
    square = board.by_label.get(LORD[0])
    bars = [piece for piece in pieces if len(piece.cells) == 2 and piece.axis]
    singles = [piece for piece in pieces if len(piece.cells) == 1]
    if not square or square.size != (2, 2) or len(square.cells) != 4:
        return {}
    if len(bars) > len(GENERALS) or 1 + len(bars) + len(singles) < len(pieces):
        return {}

    generals = {bar.label: name for bar in bars for name in GENERALS if name[0] == bar.label}
    across = [bar for bar in bars if bar.axis == ACROSS and bar.label not in generals]
    if across and GENERALS[0] not in generals.values():
        generals[across[0].label] = GENERALS[0]
    unnamed = [bar.label for bar in bars if bar.label not in generals]
    uncast = [name for name in GENERALS if name not in generals.values()]
    generals.update(zip(unnamed, uncast, strict=False))

    cast = {square.label: Role(LORD)} | {label: Role(name) for label, name in generals.items()}
    return cast | {single.label: Role(SOLDIER, number) for number, single in enumerate(singles, 1)}
