"""What the name of a column suggests that it holds."""

import re
from enum import Enum, auto
from functools import lru_cache

from .. import costs
from .table import Column


class Role(Enum):
    ROW = auto()
    COLUMN = auto()
    HEIGHT = auto()
    WIDTH = auto()
    LENGTH = auto()


PLACE_ROLES = {Role.ROW, Role.COLUMN}
SIZE_ROLES = {Role.HEIGHT, Role.WIDTH}
# The first that fits counts, so `rowSize` is a length.
ROLE_WORDS = {
    Role.LENGTH: {"length", "len", "size", "l"},
    Role.WIDTH: {"width", "w", "dx", "colspan", "cols"},
    Role.HEIGHT: {"height", "h", "dy", "rowspan", "rows"},
    Role.COLUMN: {"col", "column", "x", "left", "colonne", "columna", "coluna", "posx", "xpos", "startx"},
    Role.ROW: {"row", "y", "top", "line", "ligne", "fila", "linha", "posy", "ypos", "starty"},
}


@lru_cache(maxsize=256)
def role_of(name: str) -> Role | None:
    """Both `startRow` and `start_row` are rows."""
    words = re.findall("[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return next((role for role, known in ROLE_WORDS.items() if not known.isdisjoint(words)), None)


def cost_of_role(column: Column, role: Role) -> float:
    """Some programs call the row x, and a few call the height the width."""
    named = role_of(column.name)
    if named is None or named is role:
        return 0
    if {named, role} in (PLACE_ROLES, SIZE_ROLES):
        return costs.NAMES_SWAPPED
    return costs.NAME_STRETCHED if PLACE_ROLES.isdisjoint((named, role)) else costs.HOPELESS
