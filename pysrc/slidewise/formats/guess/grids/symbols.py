"""Which symbols of a grid could be its floor and its walls."""

from collections.abc import Iterator
from itertools import islice

from ....core.board import EMPTY, WALL, Cell, cells_by_label, connected_parts
from ....support.messages import gettext, quoted
from ...sheet import FLOORS, renamed
from .. import costs
from .shared_symbols import SOLDIER, shared_symbol_variants
from .variant import Variant, with_labels

FLOOR_SYMBOLS = (*FLOORS, "@", "一", "空", "口", "□", "&", "~", "*", "empty", "blank")
WALL_SYMBOLS = ("#", "*", "+", "█", "■", "-1", "x")
MOST_SYMBOLS, MOST_FLOORS = 40, 8  # that are looked at, and that are tried
KLOTSKI_GAPS = 2
LARGEST_PIECE = 4  # cells, in the usual games


def symbol_variants(variant: Variant) -> Iterator[Variant]:
    """The first takes every symbol as it usually is."""
    height, width = variant.start.size
    could_be_list = abs(height - width) > 2  # whose repeated values would pass for shared symbols
    for floored in islice(_floor_variants(variant), MOST_FLOORS):
        yield floored
        yield from _wall_variants(floored)
        if not could_be_list and floored.cost <= variant.cost + costs.UNUSUAL_FLOOR:
            yield from shared_symbol_variants(floored)


def _replacing(variant: Variant, old: str, new: str, cost: float, assumption: str) -> Variant:
    sheets = [with_labels(sheet, renamed(sheet.cells(), {old: new})) for sheet in variant.sheets]
    return variant.changed(sheets, cost, assumption)


def _floor_variants(variant: Variant) -> Iterator[Variant]:
    """Where the usual symbols for an empty cell are missing, any symbol could be it."""
    yield variant
    symbols, floors = cells_by_label(variant.start.cells()), variant.start.floors()
    if floors and floors != ["0"]:
        if "0" in symbols and floors[0] != "0":
            yield _replacing(variant, "0", floors[0], costs.KNOWN_FLOOR, gettext("0 is an empty cell too"))
        return
    commonest_first = sorted(symbols, key=lambda symbol: len(symbols[symbol]), reverse=True)
    for symbol in commonest_first[:MOST_SYMBOLS]:
        cost = _cost_as_floor(symbol, symbols)
        if symbol != "0" and cost is not None:
            assumption = gettext("{symbol} is an empty cell", symbol=quoted(symbol))
            yield _replacing(variant, symbol, EMPTY, cost, assumption)


def _cost_as_floor(symbol: str, symbols: dict[str, list[Cell]]) -> float | None:
    """None if nothing suggests that it is the floor."""
    count, greatest_count = len(symbols[symbol]), max(map(len, symbols.values()))
    are_tiles = greatest_count == 1
    if symbol.lower() in FLOOR_SYMBOLS or (are_tiles and symbol.isalpha() and "1" in symbols):
        return costs.KNOWN_FLOOR
    is_unlike_a_piece = len(connected_parts(symbols[symbol])) > 1 or not symbol.isalnum()
    is_last_number = symbol == str(len(symbols))  # as 16 is in the 15-puzzle
    if not (is_unlike_a_piece or count == KLOTSKI_GAPS or is_last_number):
        return None
    if "0" in symbols and count < greatest_count:
        return None
    cost = costs.UNUSUAL_FLOOR
    if not is_unlike_a_piece and not are_tiles:
        cost += costs.UNUSUAL_FLOOR
    if greatest_count > max(count, LARGEST_PIECE):  # a commoner symbol is likelier
        cost += costs.UNUSUAL_FLOOR
    if SOLDIER.match(symbol):
        cost += costs.UNUSUAL_FLOOR
    return cost


def _wall_variants(variant: Variant) -> Iterator[Variant]:
    labels = variant.start.labels()
    for symbol in WALL_SYMBOLS:
        if symbol in labels:
            assumption = gettext("{symbol} is a wall", symbol=quoted(symbol))
            yield _replacing(variant, symbol, WALL, costs.WALLS, assumption)
    if WALL in labels:
        yield _replacing(variant, WALL, "*", costs.WALLS, gettext("'@' is a piece, here labelled '*'"))
