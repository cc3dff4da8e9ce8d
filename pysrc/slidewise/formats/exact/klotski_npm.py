"""The JSON of the npm package `klotski`. Block 0 is the target, and every pair is row, column.

    {"blocks": [{"shape": [2, 2], "position": [0, 1]},
                {"shape": [1, 2], "position": [3, 1], "directions": [1, 3]}],
     "boardSize": [5, 4], "escapePoint": [3, 1], "singleMove": true}

With `singleMove`, every step counts. Without it, the steps that one block takes in a row are one move.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from ...core.board import Cell, fresh_labels
from ...core.moves import Metric
from ...core.rules import AXES
from ...errors import PuzzleError, error_at
from ...support.limits import MAX_PIECES
from ...support.messages import gettext, quoted
from ..choices import asking
from ..drafting import Block, empty_reading, lay_out
from ..goals import KLOTSKI_GOAL_CORNER
from ..reading import Reading
from ..sheet import KLOTSKI_SIZE
from ..source import problem_at
from .json_text import Document, is_pair
from .keys import keys_named, near_misses, unknown_key

GAME_KEYS = ("blocks", "boardSize", "escapePoint", "singleMove", "name")
BLOCK_KEYS = ("shape", "position", "directions")
# `useMirror` only speeds up the package's search. The others describe a game or a block, and change neither.
HARMLESS_KEYS = (
    "useMirror",
    *("id", "name", "title", "label", "author", "description", "comment", "level", "difficulty"),
    *("color", "colour"),
)
MOST_MENDED = 20  # keys of one object
DIRECTIONS = {0: "D", 1: "R", 2: "U", 3: "L"}
SHAPE_KEY = re.compile(r'"?\bshape\b')
JsonObject = dict[str, Any]


def read_document(document: Document) -> Reading:
    """A key that is neither the package's nor harmless is a question: it may be a slip, or a wall."""
    for value, known in _objects(document.value):
        if strange := _strange_keys(value, known):
            key = strange[0]
            if meant := _meant_key(key, value, known):
                message = unknown_key(key, meant)
            else:
                message = gettext("The key {key} is not known, and may change the puzzle.", key=quoted(key))
            return asking(Reading.failed(), problem_at(document.last_spot(key), message), _choices(document))
    return _read_game(document)


def _objects(game: JsonObject) -> Iterator[tuple[JsonObject, Sequence[str]]]:
    """The game and each of its blocks, with the keys that the package gives it."""
    yield game, GAME_KEYS
    if isinstance(game["blocks"], list):
        yield from ((item, BLOCK_KEYS) for item in game["blocks"] if isinstance(item, dict))


def _strange_keys(value: JsonObject, known: Sequence[str]) -> list[str]:
    return [key for key in value if key not in known and key not in HARMLESS_KEYS]


def _meant_key(key: str, value: JsonObject, known: Sequence[str]) -> str | None:
    return next(iter(near_misses(key, (each for each in known if each not in value))), None)


def _respelt(value: JsonObject, known: Sequence[str]) -> JsonObject:
    """With `boardsize` as `boardSize`, and so on."""
    respelt = dict(value)
    for key in islice(_strange_keys(value, known), MOST_MENDED):
        if meant := _meant_key(key, respelt, known):
            respelt[meant] = respelt.pop(key)
    return respelt


def _choices(document: Document) -> Iterator[Reading]:
    """With near misses mended, and then with all strange keys ignored."""
    game = _respelt(document.value, GAME_KEYS)
    if isinstance(items := game["blocks"], list) and len(items) <= MAX_PIECES:
        game["blocks"] = [_respelt(item, BLOCK_KEYS) if isinstance(item, dict) else item for item in items]
    for each in (replace(document, value=game), document):
        with suppress(PuzzleError):
            yield _read_game(each)


def _read_game(document: Document) -> Reading:
    game = document.value
    size = _pair(document, "boardSize", KLOTSKI_SIZE)
    top, left = _pair(document, "escapePoint", KLOTSKI_GOAL_CORNER)
    reading = empty_reading("blocks", *size, document.spot(), gettext("the klotski package's JSON"))
    blocks = _blocks(document)
    target = blocks[0]
    reading = reading.varied(
        gettext("block 0 is {label}, the target", label=target.label),
        name=game["name"] if isinstance(game.get("name"), str) else "",
        match="label",
        metric=_metric(document),
    )
    lay_out(reading, "start", blocks)
    lay_out(reading, "goal", [replace(target, top=top, left=left, spot=document.spot("escapePoint"))])
    if not reading.faults:
        _restrict(reading, blocks, [_directions(item.get("directions")) for item in game["blocks"]])
    unused = dict.fromkeys(key for value, known in _objects(game) for key in value if key not in known)
    reading.note.ignored += keys_named(list(unused))
    return reading


def _pair(document: Document, key: str, default: Cell) -> Cell:
    pair = document.value.get(key, list(default))
    if not is_pair(pair):
        raise document.error(gettext('"{key}" must be a [row, column] pair.', key=key), key)
    return pair[0], pair[1]


def _metric(document: Document) -> Metric:
    counts_steps = document.value.get("singleMove")
    if counts_steps not in (True, False, None):
        raise document.error(gettext('"singleMove" must be true or false.'), "singleMove")
    return "step" if counts_steps else "move"


def _blocks(document: Document) -> list[Block]:
    items = document.value["blocks"]
    if not items or not isinstance(items, list):
        raise document.error(gettext('"blocks" must be a list of at least one block.'), "blocks")
    # Parsed JSON keeps no places, so the nth block is taken to stand at the nth "shape".
    spots = (document.locate(found.start()) for found in SHAPE_KEY.finditer(document.text, *document.span))
    list_spot = document.spot("blocks")
    blocks = []
    for number, (label, item) in enumerate(zip(fresh_labels(), items, strict=False)):
        spot = next(spots, list_spot) if isinstance(item, dict) and "shape" in item else list_spot
        if not (isinstance(item, dict) and is_pair(item.get("shape")) and is_pair(item.get("position"))):
            message = gettext(
                'Block {number} needs "shape" and "position", each a pair of numbers.', number=number
            )
            raise error_at(*spot, message)
        top, left = item["position"]
        height, width = item["shape"]
        blocks.append(Block(label, top, left, height, width, spot))
    return blocks


def _directions(codes: object) -> set[str]:
    """For [0, 2] it is D and U. A block without codes goes any way, and one with a bad code none."""
    if codes is None:
        return set(DIRECTIONS.values())
    if isinstance(codes, list) and all(type(code) is int and code in DIRECTIONS for code in codes):
        return {DIRECTIONS[code] for code in codes}
    return set()


def _restrict(reading: Reading, blocks: Sequence[Block], directions: Sequence[set[str]]) -> None:
    """Gives Rush Hour rules if every block keeps to its long axis, and otherwise an axis to each block."""
    pieces = reading.draft.board().by_label
    pairs = list(zip(blocks, directions, strict=True))
    if all(allowed and allowed == set(pieces[block.label].axis) for block, allowed in pairs):
        reading.draft.rules = "rush-hour"
        reading.note.assumed.append(gettext("Rush Hour rules, from the blocks' directions"))
        return
    for block, allowed in pairs:
        axis = next((name for name, letters in AXES.items() if allowed == set(letters)), None)
        if axis is None:
            message = gettext(
                'The "directions" of piece {label} are unsupported: each needs its opposite.',
                label=block.label,
            )
            reading.faults.append(replace(problem_at(block.spot, message), cells=pieces[block.label].cells))
        elif axis != "both":
            reading.draft.axes[block.label] = axis
