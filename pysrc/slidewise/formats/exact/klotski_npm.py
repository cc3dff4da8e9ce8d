"""The JSON of the npm package `klotski`. Block 0 is the target, and every pair is row, column."""

import re

from ...core.board import Piece, fresh_labels
from ...core.rules import AXES
from ...errors import Problem
from ..drafting import Block, empty_reading, lay_out
from ..goals import KLOTSKI_GOAL_CORNER
from ..reading import Reading
from ..sheet import KLOTSKI_SIZE
from .json_text import Document, is_pair

DIRECTIONS = {0: "D", 1: "R", 2: "U", 3: "L"}


def read_document(document: Document) -> Reading:
    value = document.value
    size = value.get("boardSize", list(KLOTSKI_SIZE))
    escape = value.get("escapePoint", list(KLOTSKI_GOAL_CORNER))
    for key, pair in (("boardSize", size), ("escapePoint", escape)):
        if not is_pair(pair):
            raise document.error(f'"{key}" must be a [row, column] pair.', key)
    items = value["blocks"]
    if not items or not isinstance(items, list):
        raise document.error('"blocks" must be a list of at least one block.', "blocks")

    reading = empty_reading("blocks", size[0], size[1], document.spot(), "the klotski package's JSON")
    reading.draft.match, reading.draft.metric = "label", "move"
    reading.draft.name = value["name"] if isinstance(value.get("name"), str) else ""
    starts = re.compile(r'"?\bshape\b').finditer(document.text, *document.span)
    blocks = []
    for number, (label, item) in enumerate(zip(fresh_labels(), items, strict=False)):
        if not (isinstance(item, dict) and is_pair(item.get("shape")) and is_pair(item.get("position"))):
            raise document.error(
                f'Block {number} needs "shape" and "position", each a pair of numbers.', "blocks"
            )
        (top, left), (height, width), start = item["position"], item["shape"], next(starts, None)
        spot = document.locate(start.start()) if start else document.spot("blocks")
        blocks.append(Block(label, top, left, height, width, spot))
    lay_out(reading, "start", blocks)
    target = blocks[0]
    where = document.spot("escapePoint")
    lay_out(reading, "goal", [Block(target.label, escape[0], escape[1], target.height, target.width, where)])
    reading.note.assumed.append(f"block 0 is {target.label}, the target")
    if not reading.faults:
        _choose_rules(reading, [item.get("directions") for item in items], blocks)
    return reading


def _allowed(directions: object) -> set[str]:
    if not isinstance(directions, list):
        return set("UDLR") if directions is None else {"?"}
    return {DIRECTIONS.get(number, "?") if type(number) is int else "?" for number in directions}


def _choose_rules(reading: Reading, restrictions: list[object], blocks: list[Block]) -> None:
    allowed = [_allowed(directions) for directions in restrictions]
    pieces: dict[str, Piece] = reading.draft.board().by_label
    if all(
        letters and letters == set(pieces[block.label].axis)
        for block, letters in zip(blocks, allowed, strict=True)
    ):
        reading.draft.rules = "rush-hour"
        reading.note.assumed.append("Rush Hour rules, from the blocks' directions")
        return
    for block, letters in zip(blocks, allowed, strict=True):
        axis = next((name for name, directions in AXES.items() if letters == set(directions)), None)
        if axis is None:
            message = f'The "directions" of piece {block.label} are unsupported: each needs its opposite.'
            reading.faults.append(Problem(message, pieces[block.label].cells, "start", *block.spot))
        elif axis != "both":
            reading.draft.axes[block.label] = axis
