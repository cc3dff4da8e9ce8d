"""From the lists of a text to the drafts that they could be: the board's size, origin, labels and target."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from ...board import ACROSS, EMPTY, MARKS, WALL, Cell, Piece, fresh_labels, pieces_in
from ...draft import Draft, label_fault
from ...errors import error_at
from ...limits import MAX_SIDE
from ...words import listed
from ..clues import Clues
from ..drafting import empty_draft
from ..games import KLOTSKI_SIZE, aim, as_klotski, as_rush_hour, exit_row, gap_count, is_klotski
from ..grids.headings import goal_marks
from ..judge import UNSURE, Division, Proposal, Proposed, doubted, judged
from ..source import Options, Reading
from ..text import Line
from ..tokens import Tokens, tokenised
from .meanings import Cells, Meaning, meanings, role_of
from .records import Table, tables

TARGET = re.compile(r"^[xX#*]$|(?i:^red|red$|target|main|goal|hero|player|primary|prisoner|master|special)")
LIKELY_TARGET = re.compile(r"[ARPrp]|0")
SURE_COUNT = 5  # fewer pieces fit together by chance too often
MOST_MEANINGS = 12


def _labels(table: Table, target: int | None) -> list[str]:
    """Its own, if it has short ones; else new ones."""
    for column in table.columns:
        own = column.texts
        is_label = not column.numbers or re.fullmatch("id|name|label", column.name, re.IGNORECASE)
        if (
            is_label
            and len(column.kinds) == len(own)
            and all(0 < len(text) < 4 for text in own)
            and not role_of(column)
        ):
            spare = fresh_labels(own)
            return [next(spare) if text in MARKS or label_fault(text) else text for text in own]
    spare = fresh_labels("X")
    return ["X" if at == target else next(spare) for at in range(len(table.records))]


def _marked(table: Table) -> int | None:
    """The one record that is called the target, or has a flag that says so."""
    for column in table.columns:
        found = [at for at, text in enumerate(column.texts) if TARGET.search(text)]
        if TARGET.search(column.name) and len(column.name) > 1:
            found = [at for at, text in enumerate(column.texts) if text.lower() in ("true", "1", "yes")]
        if len(found) == 1:
            return found[0]
    return None


def _start(table: Table, pieces: Sequence[Cells], labels: Sequence[str], size: Cell, vehicles: bool) -> Draft:
    read_as = f"a list of {'vehicles' if vehicles else 'blocks'}"
    draft = empty_draft("rush-hour" if vehicles else "blocks", *size, table.records[0].words[0].spot, read_as)
    grid = [list(row) for row in draft.start]
    for label, cells, record in zip(labels, pieces, table.records, strict=True):
        for row, col in cells:
            grid[row][col] = WALL if vehicles and len(cells) == 1 else label
            draft.spots["start", (row, col)] = record.words[0].spot
    used = {word.spot[0] for record in table.records for word in record.words}
    if skipped := sorted({word.spot[0] for word in table.rest} - used):
        draft.ignored.append(f"the words on line {listed(map(str, skipped))}")
    return replace(draft, start=grid, goal=[], metric=None if vehicles else "move")


def _boards(
    extent: Cell, vehicles: bool, clues: Clues, options: Options, count: int
) -> Iterator[tuple[float, Cell]]:
    """The sizes that the text or its name states, and the usual one."""
    in_name = re.search(r"(?<!\d)(\d\d?)[x×](\d\d?)(?!\d)", options.filename)
    stated = clues.sizes or ([(int(in_name[1]), int(in_name[2]))] if in_name else [])
    side = max(6, *extent)
    usual = (side, side) if vehicles else KLOTSKI_SIZE
    # A lone number is as often the count of the pieces, or the level's.
    weak = len(stated) == 1 and stated[0][0] == stated[0][1] and ([stated[0][0]] in clues.bare_lines)
    counts = weak and stated[0][0] in (count, count - 1)
    ways = {usual: 2.0 * (side > 6 and vehicles) + (0 if not stated else 0.5 * (not counts) if weak else 3)}
    for size in stated:
        ways[size] = min(ways.get(size, UNSURE), 0 if size == usual or not weak else 1.5 + 1.5 * counts)
    ways.setdefault((7, 7) if vehicles else extent, UNSURE - 1 if vehicles else UNSURE)
    return (
        (doubt, size)
        for size, doubt in ways.items()
        if size[0] >= extent[0] and size[1] >= extent[1] and max(size) <= MAX_SIDE
    )


def _targets(table: Table, pieces: Sequence[Cells], height: int) -> dict[int, float]:
    """The target is marked, or first or last in the list; and it lies along the exit's row."""
    shapes = [Piece("", cells) for cells in pieces]
    along = [
        at for at, piece in enumerate(shapes) if piece.axis == ACROSS and piece.corner[0] == exit_row(height)
    ]

    def astray(at: int) -> float:
        return 0 if at in along else 2.5 if shapes[at].axis == ACROSS else 4

    if (marked := _marked(table)) is not None:
        return {marked: astray(marked)}
    found = {0: 1 + astray(0)}
    naming = [column for column in table.columns if len(column.kinds) == len(pieces)]
    for at in along:
        lettered = any(LIKELY_TARGET.fullmatch(column.texts[at]) for column in naming)
        doubt = 0 if lettered or at == 0 else 1 if at == len(pieces) - 1 else 1.5
        found[at] = doubt + 2 * (at != max(along, key=lambda each: pieces[each]))
    return found


def _with_target_added(start: Draft, clues: Clues, options: Options) -> Iterator[Draft]:
    """Some games do not list the red car, or give its place apart."""
    row, label = (
        exit_row(len(start.start)),
        next(fresh_labels({*start.board().by_label, *"ABCDEFGHIJKLMNOPQRSTUVW"})),
    )
    pairs = [numbers[-2:] for numbers in clues.rows_of_numbers]
    stated = {
        int(pair[1 - at]) - origin
        for pair in pairs
        if len(pair) == 2 and all(map(str.isdigit, pair))
        for at in (0, 1)
        for origin in (0, 1)
        if int(pair[at]) - origin == row
    }
    for col in range(len(start.start[0]) - 3) if row < len(start.start) else ():
        grid = [list(cells) for cells in start.start]
        if grid[row][col] == grid[row][col + 1] == EMPTY:
            grid[row][col : col + 2] = label, label
            doubt = UNSURE - 0.5 + (-0.25 if col in stated else col / 4)
            yield aim(doubted(replace(start, start=grid), doubt, "the target is not listed"), options, label)


def _placed(
    table: Table, pieces: list[Cells], size: Cell, vehicles: bool, clues: Clues, options: Options
) -> Iterator[Draft]:
    if not vehicles:
        start = _start(table, pieces, _labels(table, None), size, vehicles)
        yield from as_klotski(
            doubted(start, 1.5 * (is_klotski(start.start) and gap_count(start.start) != 2)), clues
        )
        return
    targets = _targets(table, pieces, size[0])
    if min(targets.values()) > 2 and _marked(table) is None:
        start = _start(table, pieces, _labels(table, None), size, vehicles)
        yield from _with_target_added(start, clues, options)
    for at, doubt in targets.items():
        labels = _labels(table, at)
        start = _start(table, pieces, labels, size, vehicles)
        yield from as_rush_hour(start, options, clues, None, {labels[at]: doubt})


def _drafts(table: Table, meaning: Meaning, base: float, clues: Clues, options: Options) -> Iterator[Draft]:
    shapes = [Piece("", cells) for cells in meaning.pieces]
    singles = sum(len(cells) == 1 for cells in meaning.pieces)
    vehicles = all(piece.axis or len(piece.cells) == 1 for piece in shapes) and 3 * singles < len(shapes)
    if options.rules and vehicles != (options.rules == "rush-hour"):
        return
    rows, cols = zip(*(cell for cells in meaning.pieces for cell in cells), strict=True)
    for origin in (0, 1) if min(*rows, *cols) else (0,):
        extent = max(rows) + 1 - origin, max(cols) + 1 - origin
        for doubt, size in _boards(extent, vehicles, clues, options, len(shapes)):
            # Nothing in the first row, and nothing in the first column, is unlikely.
            doubt += base + meaning.doubt + 2 * (vehicles and singles > 0) + (min(*rows, *cols) > origin)
            for upwards in (False, True):
                pieces = [
                    tuple(
                        sorted(
                            (size[0] - 1 - row + origin if upwards else row - origin, col - origin)
                            for row, col in cells
                        )
                    )
                    for cells in meaning.pieces
                ]
                words = f"{meaning.words}, from {origin}" + " at the bottom" * upwards
                for draft in _placed(table, pieces, size, vehicles, clues, options):
                    yield doubted(draft, doubt + 2 * upwards + 2.5 * _is_solved(draft), words)


def _is_solved(draft: Draft) -> bool:
    return bool(draft.goal) and set(pieces_in(draft.goal)) <= set(pieces_in(draft.start))


def _all_drafts(table: Table, base: float, options: Options) -> Iterator[Draft]:
    clues = Clues(table.rest)
    widths = sorted({6, 4, *(width for _, width in clues.sizes)})
    for meaning in meanings(table, widths)[:MOST_MEANINGS]:
        yield from _drafts(table, meaning, base, clues, options)


def _proposal(table: Table, options: Options, more: float = 0) -> Proposal:
    marked = _marked(table) is not None and sum(bool(role_of(column)) for column in table.columns) > 1
    base = (
        0.5
        + more
        + UNSURE * bool(table.strays)
        + max(0, SURE_COUNT - len(table.records)) * (0.5 if marked else 2)
    )
    return Proposal(base, partial(_all_drafts, table, base, options))


def _several(parts: Sequence[Table], options: Options) -> Iterator[Reading]:
    """What is said ahead of the first list may hold for them all."""
    for table in parts:
        shared = [word for word in parts[0].rest[:100] if word.key and table is not parts[0]]
        draft = judged([_proposal(replace(table, rest=table.rest + shared), options)])
        yield draft or error_at(
            *table.records[0].words[0].spot, "No meaning of this list's columns gives a valid board."
        )


def proposed(tokens: Tokens, options: Options) -> Proposed:
    proposals, divisions = [], []
    strings = [word for word in tokens.words if len(word.text) > 20 and word.text.count(",") > 4]
    within = [
        tokenised([Line(word.spot[0], word.text, word.spot[1] - 1)]) for word in strings * (len(strings) == 1)
    ]
    for parts in chain.from_iterable(map(tables, [tokens, *within])):
        # A second list of the same length may be the goal.
        twins = len(parts) == 2 and len(parts[0].records) == len(parts[1].records) and _may_be_goal(*parts)
        if len(parts) == 1 or twins:
            proposals.append(_proposal(parts[0], options, UNSURE * twins))
        else:
            divisions.append(Division(0.5, _several(parts, options)))
    return proposals, divisions


def _may_be_goal(first: Table, second: Table) -> bool:
    between = [word for word in second.rest if word.spot < second.records[0].words[0].spot]
    return not between or any(
        goal_marks(f"{word.key} {word.text}") for word in [*between, second.records[0].words[0]]
    )
