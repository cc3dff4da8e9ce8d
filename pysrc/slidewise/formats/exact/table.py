"""A table whose header names its columns, with a vehicle or a block in each row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from ...core.board import MARKS, Cell, fresh_labels
from ...errors import Problem, PuzzleError, error_at
from ...support.limits import MAX_PIECES
from ...support.messages import quoted
from ..choices import asking, is_sure
from ..columns import LINES_ABOVE, WHOLE_NUMBER, Header
from ..drafting import Block, empty_reading, lay_out, too_many_pieces
from ..goals import aim, aim_klotski, heeding, is_off_lane, usual_target
from ..reading import Outcome, Reading
from ..sheet import KLOTSKI_SIZE
from ..source import Source
from ..text import Line, Token, title_from

NAME = "vehicle-table"
# The first word of each is its meaning.
SYNONYMS = (
    *("car id name label letter vehicle piece block colour color", "row y top r", "col column x left c"),
    *("orientation axis direction dir", "length len size", "height h", "width w", "target red main goal"),
)
AFFIXES = re.compile(r"^(start|pos|is|car|vehicle)[ _-]?(?=.)|[ _-]?(start|pos|position|index)$")
VEHICLE, BLOCK = ("row", "col", "orientation", "length"), ("row", "col", "height", "width")
# Two sets of columns are named formats, which say what they count from.
ORIGINS = {("car", "orientation", "col", "row", "length"): 1, ("id", "x", "y", "orientation", "length"): 0}
SMALLEST_SIDE = 6
WHICH_ORIGIN = Problem("The rows and columns of this table could count from 0 or from 1.")
ODD_TARGET = Problem("The target is not where it usually is, so this table may be misunderstood.")


def _columns(header: Header) -> dict[str, str]:
    """For each meaning, the header's name for it."""
    names = {AFFIXES.sub("", name): name for name in header.names} | {name: name for name in header.names}
    found = {words[0]: [names[each] for each in words if each in names] for words in map(str.split, SYNONYMS)}
    return {key: each[0] for key, each in found.items() if each and (key == "car" or len(set(each)) == 1)}


def _missing(columns: dict[str, str]) -> list[str]:
    return min(([key for key in keys if key not in columns] for keys in (VEHICLE, BLOCK)), key=len)


def _find_header(lines: Sequence[Line]) -> int | None:
    """One column may be missing, if no other could be it: such a table should be told so."""
    for at, header in enumerate(map(Header.of, lines[:LINES_ABOVE])):
        columns, names = _columns(header), list(filter(None, header.names))
        if len(_missing(columns)) <= (len(columns) == len(names) > 3) and not re.search(
            r"[\d{=]", str(names)
        ):
            return at
    return None


def recognises(source: Source) -> bool:
    return _find_header(source.filled) is not None


def _block(cells: dict[str, Token], line: Line) -> Block:
    def value(key: str, pattern: re.Pattern[str] | str, wanted: str) -> str:
        text, spot = cells[key]
        if found := re.fullmatch(pattern, text):
            return found[1]
        raise error_at(*spot, f'The "{key}" is {quoted(text) if text else "empty"}; it must be {wanted}.')

    def number(key: str) -> int:
        return int(value(key, WHOLE_NUMBER, "a whole number"))

    label = value("car", "(.+)", "a label") if "car" in cells else ""
    if not cells.keys() >= set(VEHICLE):
        return Block(label, number("row"), number("col"), number("height"), number("width"), line.spot())
    axis = value("orientation", "(?i)(h|v)(?:orizontal|ertical)?", "H or V")
    return Block.vehicle(label, number("row"), number("col"), axis, number("length"), line.spot())


def _blocks(header: Header, lines: Sequence[Line], faults: list[Problem]) -> tuple[list[Block], list[str]]:
    """With the labels of those that are called the target."""
    columns, blocks, flagged = _columns(header), list[Block](), list[int]()
    for line in lines:
        try:
            if row := header.row(line):
                blocks.append(_block({key: row[name] for key, name in columns.items()}, line))
                says = {name: text.lower() for name, (text, _) in row.items()}
                flag = says.get(columns.get("target", "?")) in ("true", "1", "yes", "x")
                flagged += [len(blocks) - 1] * (flag or not {"red", "target"}.isdisjoint(says.values()))
        except PuzzleError as error:
            faults += error.problems
    spare = fresh_labels(["X", *(block.label for block in blocks)])
    blocks = [replace(each, label=next(spare)) if each.label in ("", *MARKS) else each for each in blocks]
    return blocks, [blocks[at].label for at in flagged]


def _origins(blocks: Sequence[Block], size: Cell, named: int | None) -> list[int]:
    """A 0 settles it; so does a piece that fits only if it counts from 1; and so does a named format."""
    beyond = max((max(b.top + b.height - size[0], b.left + b.width - size[1]) for b in blocks), default=0)
    if any(0 in (block.top, block.left) for block in blocks):
        return [0]
    return [1] if beyond == 1 and named != 0 else [1, 0] if named is None or beyond == 1 else [named]


def read(source: Source) -> Iterator[Outcome]:
    lines, options = [line for line in source.filled if line.fields()], source.options
    if (first := _find_header(lines)) is None:
        raise error_at(1, 1, "A vehicle table begins with a header, such as car,orientation,col,row,length.")
    header, above, spot, faults = Header.of(lines[first]), lines[:first], lines[first].spot(), list[Problem]()
    if missing := _missing(columns := _columns(header)):
        raise error_at(*spot, f'The table has no column "{missing[0]}".')
    if len(lines) > 2 * MAX_PIECES:  # with a rule under every row
        raise too_many_pieces(lines[2 * MAX_PIECES].spot())
    blocks, flagged = _blocks(header, lines[first + 1 :], faults)
    named = next((origin for names, origin in ORIGINS.items() if set(names) <= set(header.names)), None)
    labels = [block.label for block in blocks]
    flagged = ["#"] if named == 0 and "#" in labels else flagged * ("X" not in labels and len(flagged) == 1)
    said = "\n".join([*(line.text for line in above), PurePath(options.filename).name])
    stated = re.search(r"(?<!\d)(\d{1,9}) ?[x×X] ?\1(?!\d)", said)
    side = int(stated[1]) if stated else SMALLEST_SIDE
    klotski = any((block.height, block.width) == (2, 2) for block in blocks)

    def counted_from(origin: int) -> Reading:
        placed = [replace(each, top=each.top - origin, left=each.left - origin) for each in blocks]
        reach = max([side, *(max(b.top + b.height, b.left + b.width) for b in placed if not stated)])
        if klotski:
            reading = empty_reading("blocks", *KLOTSKI_SIZE, spot, "a table of blocks").varied(metric="move")
        else:
            reading = empty_reading("rush-hour", reach, reach, spot, "a Rush Hour vehicle table")
            reading.note.assumed += [
                "the size as stated" if stated else "the smallest board that holds the vehicles"
            ]
        reading.draft.name, reading.faults = "".join(map(title_from, above[:1])), [*faults]
        reading.note.assumed += [f"counted from {origin}"] * (origin != named)
        lay_out(reading, "start", placed)
        if klotski:
            return reading if reading.faults else aim_klotski(reading)
        return aim(reading, options, flagged[0] if flagged else usual_target(reading.draft.board()))

    origins = _origins(blocks, KLOTSKI_SIZE if klotski else (side, side), named)
    reading, *_ = readings = sorted(
        map(counted_from, origins), key=lambda each: not each.draft.goal or is_off_lane(each)
    )
    as_named = origins == [named] and len(reading.draft.start) == side
    by_place_alone = not (
        "car" in columns or flagged or any(labels[0] in row for row in reading.draft.goal if labels)
    )
    odd = not (klotski or options.target or options.direction) and (
        (is_off_lane(reading) and not as_named) or by_place_alone
    )
    if readings[1:] and (is_sure(reading) or reading.choices):
        reading = asking(reading, WHICH_ORIGIN, [each for one in readings for each in (one, *one.choices)])
    elif odd and is_sure(reading):
        reading = asking(reading, ODD_TARGET)
    for line in (
        each
        for each in above
        if set(each.numbers()) - {len(reading.draft.start), len(reading.draft.start[0])}
    ):
        reading = asking(
            reading, Problem("These numbers are not the board's size.", (), "start", *line.spot())
        )
    unknown = [Line(spot[0], name) for name in header.names if name not in columns.values()]
    yield heeding(reading, [*above, *unknown], options)
