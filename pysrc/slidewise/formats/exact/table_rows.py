"""The header and the rows of a vehicle table, as blocks. `table` decides which board they stand on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...core.board import MARKS, fresh_labels
from ...errors import Problem, PuzzleError, error_at
from ...support.messages import N_, gettext, quoted, sentences
from ..columns import LINES_ABOVE, WHOLE_NUMBER, Header
from ..drafting import Block
from ..reading import Spot
from ..source import problem_at
from ..text import Line, Token

# For each role that a column can have, the names that it goes by.
SYNONYMS = {
    "car": ("car", "id", "name", "label", "letter", "vehicle", "piece", "block", "colour", "color"),
    "row": ("row", "y", "top", "r"),
    "col": ("col", "column", "x", "left", "c"),
    "orientation": ("orientation", "axis", "direction", "dir"),
    "length": ("length", "len", "size"),
    "height": ("height", "h"),
    "width": ("width", "w"),
    "target": ("target", "red", "main", "goal"),
}
AFFIXES = re.compile(r"^(start|pos|is|car|vehicle)[ _-]?(?=.)|[ _-]?(start|pos|position|index)$")
VEHICLE_ROLES = ("row", "col", "orientation", "length")
BLOCK_ROLES = ("row", "col", "height", "width")
NOT_IN_A_HEADER = re.compile(r"[\d{=]")

LABEL = re.compile("(.+)")
ORIENTATION = re.compile("(h|v)(?:orizontal|ertical)?", re.IGNORECASE)
TARGET_WORDS = ("red", "target")  # these mark the target in any column
YES = ("true", "yes", "y", "1", "x", *TARGET_WORDS)
NO = ("false", "no", "n", "0", "-", "")

Columns = dict[str, str]  # for each role, the header's name for it
Row = dict[str, Token]  # by the header's names


@dataclass(frozen=True)
class Table:
    spot: Spot
    names: list[str]  # of all its columns
    unused: list[str]  # the columns that have no role
    is_labelled: bool  # else the labels of its blocks are made up
    blocks: list[Block]  # at the rows and columns given, whatever those count from
    marked: list[str]  # the labels of the blocks that it calls the target
    faults: list[Problem]
    questions: list[Problem]


def find_header(lines: Sequence[Line]) -> int | None:
    return next((at for at, line in enumerate(lines[:LINES_ABOVE]) if _is_header(Header.of(line))), None)


def parse(header_line: Line, lines: Sequence[Line]) -> Table:
    """Raises PuzzleError for a bad header. A bad row becomes one of the table's faults."""
    header = Header.of(header_line)
    columns = _needed_columns(header, header_line.spot())
    rows: list[Row] = []
    blocks: list[Block] = []
    faults: list[Problem] = []
    for line in lines:
        try:
            if row := header.row(line):
                blocks.append(_block({role: row[name] for role, name in columns.items()}, line.spot()))
                rows.append(row)
        except PuzzleError as error:
            faults += error.problems
    if not (blocks or faults):
        raise error_at(*header_line.spot(), gettext("The table has a header, but no rows."))
    blocks = _with_labels(blocks)
    unused = [name for name in header.names if name and name not in columns.values()]
    return Table(
        spot=header_line.spot(),
        names=header.names,
        unused=unused,
        is_labelled="car" in columns,
        blocks=blocks,
        marked=[block.label for block, row in zip(blocks, rows, strict=True) if _is_marked(row, columns)],
        faults=faults,
        questions=list(_questions(rows, columns, unused)),
    )


def _columns(header: Header) -> Columns:
    """`Start row` is the row. Two rivals, such as `row` and `y`, leave a role open; but any label will do."""
    names = {AFFIXES.sub("", name): name for name in header.names} | {name: name for name in header.names}
    columns = {}
    for role, synonyms in SYNONYMS.items():
        found = [names[synonym] for synonym in synonyms if synonym in names]
        if len(set(found)) == 1 or (found and role == "car"):
            columns[role] = found[0]
    return columns


def _missing(columns: Columns) -> list[str]:
    """The roles that it lacks as a table of vehicles, or as one of blocks if those are fewer."""
    return min(
        ([role for role in roles if role not in columns] for roles in (VEHICLE_ROLES, BLOCK_ROLES)), key=len
    )


def _is_header(header: Header) -> bool:
    """One column may be missing, if no other could be it: such a table should be told so."""
    names = [name for name in header.names if name]
    if any(map(NOT_IN_A_HEADER.search, names)):
        return False
    columns = _columns(header)
    most_missing = 1 if len(columns) == len(names) > 3 else 0
    return len(_missing(columns)) <= most_missing


def _needed_columns(header: Header, spot: Spot) -> Columns:
    """A block's size comes from its orientation and length if it has both, or else its height and width."""
    columns = _columns(header)
    if missing := _missing(columns):
        raise error_at(*spot, gettext('The table has no column "{column}".', column=missing[0]))
    roles = VEHICLE_ROLES if columns.keys() >= set(VEHICLE_ROLES) else BLOCK_ROLES
    needed = {role: name for role, name in columns.items() if role in ("car", "target", *roles)}
    for name in needed.values():
        if header.names.count(name) > 1:
            raise error_at(*spot, gettext("The table has two columns called {column}.", column=quoted(name)))
    return needed


def _block(cells: dict[str, Token], spot: Spot) -> Block:
    """From a row's cells by role."""

    def value(role: str, pattern: re.Pattern[str], requirement: str) -> str:
        text, cell_spot = cells[role]
        if found := pattern.fullmatch(text):
            return found[1]
        if text:
            fault = gettext('The "{column}" is {text}.', column=role, text=quoted(text))
        else:
            fault = gettext('The "{column}" is empty.', column=role)
        raise error_at(*cell_spot, sentences(fault, gettext(requirement)))

    def number(role: str) -> int:
        return int(value(role, WHOLE_NUMBER, N_("It must be a whole number.")))

    label = value("car", LABEL, N_("It must be a label.")) if "car" in cells else ""
    if "orientation" not in cells:
        return Block(label, number("row"), number("col"), number("height"), number("width"), spot)
    axis = value("orientation", ORIENTATION, N_("It must be H or V."))
    return Block.vehicle(label, number("row"), number("col"), axis, number("length"), spot)


def _with_labels(blocks: Sequence[Block]) -> list[Block]:
    """Makes up a label for a blank, or for a mark such as `@`; but never X, which is the target's."""
    spare = fresh_labels(["X", *(block.label for block in blocks)])
    return [replace(block, label=next(spare)) if block.label in ("", *MARKS) else block for block in blocks]


def _word(cell: Token) -> str:
    """In lower case, and with 1.0 as 1."""
    text, _ = cell
    number = WHOLE_NUMBER.fullmatch(text)
    return number[1] if number else text.lower()


def _is_marked(row: Row, columns: Columns) -> bool:
    if "target" in columns and _word(row[columns["target"]]) in YES:
        return True
    return any(_word(cell) in TARGET_WORDS for cell in row.values())


def _questions(rows: Sequence[Row], columns: Columns, unused: Sequence[str]) -> Iterator[Problem]:
    """The target's column must hold only yes and no. No other may: it could say which blocks are fixed."""
    if "target" in columns:
        for cell in (row[columns["target"]] for row in rows):
            if _word(cell) not in (*YES, *NO):
                text, spot = cell
                message = gettext("{text} does not say whether this is the target.", text=quoted(text))
                yield problem_at(spot, message)
    for name in unused:
        ticked = [row[name] for row in rows if _word(row[name]) not in NO]
        words = set(map(_word, ticked))
        if words and words <= set(YES) and words.isdisjoint(TARGET_WORDS):
            _, spot = ticked[0]
            message = gettext("The column {column} marks some pieces, and is not read.", column=quoted(name))
            yield problem_at(spot, message)
