"""Jimslide's puzzle files: shapes are declared by number, and then put on the board. Pairs are x, y.

    xsize: 3
    ysize: 2
    piece: 1 (0,0) (0,1)
    put: 1 (0,0)
    win: 1 (2,0)

Pieces that are put under one number may stand in for one another.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.board import MARKS, WALL, Cell, fresh_labels
from ...errors import Problem, PuzzleError, error_at
from ...support.limits import MAX_PIECES, MAX_SIDE
from ...support.messages import gettext, listed, ngettext, quoted
from ..choices import asking
from ..drafting import empty_reading, paint, too_many_pieces, words_on
from ..reading import Outcome, Reading
from ..source import Source
from ..text import Line
from .jimslide_commands import COMMAND, SETTINGS, Command, Script, parse

NAME = "jimslide"
Shapes = dict[int, list[Cell]]  # by piece number, as offsets from the place where a piece is put
Groups = dict[int, list[str]]  # by piece number, the labels of the pieces that were put


def recognises(source: Source) -> bool:
    commands = [found for line in source.filled[:200] if (found := COMMAND.match(line.text))]
    names = {found["name"].lower() for found in commands if found["colon"]}
    return "piece" in names and not names.isdisjoint(["xsize", "ysize"])


def read(source: Source) -> Iterator[Outcome]:
    script = parse(source.filled)
    if script.slips:
        yield asking(Reading.failed(), script.slips[0].question, _choices(script))
    else:
        yield _read_commands(script.commands, script.words)


def _choices(script: Script) -> Iterator[Reading]:
    """With each slip mended in its likeliest way; then in its next likeliest; and then with all skipped."""
    for rank in (0, 1):
        with suppress(PuzzleError):
            yield _mended(script, rank)
    with suppress(PuzzleError):
        yield _read_commands(script.commands, [*script.words, *(slip.line for slip in script.slips)])


def _mended(script: Script, rank: int) -> Reading:
    mended = [slip.meanings[min(rank, len(slip.meanings) - 1)] for slip in script.slips if slip.meanings]
    skipped = [slip.line for slip in script.slips if not slip.meanings]
    commands = sorted([*script.commands, *mended], key=lambda command: command.line.number)
    assumed = (
        gettext("line {line} means {command}", line=command.line.number, command=quoted(command.name))
        for command in mended
    )
    return _read_commands(commands, [*script.words, *skipped]).varied(*assumed)


def _read_commands(commands: Sequence[Command], skipped: Sequence[Line]) -> Reading:
    for command in commands:
        command.check()
    reading = _empty_board(commands)
    for command in _named(commands, "wall", "hwall", "vwall"):
        paint(reading, "start", WALL, _wall_cells(command), command.line.spot())
    shapes = _shapes(_named(commands, "piece"))
    groups = _put_pieces(reading, _named(commands, "put"), shapes)
    _draw_goal(reading, _named(commands, "win"), shapes, groups)
    _lock_pieces(reading, _named(commands, "lockx", "locky"), shapes, groups)
    reading.draft.groups = [labels for labels in groups.values() if len(labels) > 1]
    reading.note.ignored += words_on(line.number for line in skipped)
    if lines := [str(command.line.number) for command in _named(commands, *SETTINGS)]:
        settings = ngettext(
            "the setting on line {lines}", "the settings on lines {lines}", len(lines), lines=listed(lines)
        )
        reading.note.ignored.append(settings)
    return reading


def _named(commands: Sequence[Command], *names: str) -> list[Command]:
    return [command for command in commands if command.name in names]


def _cells(numbers: Sequence[int]) -> list[Cell]:
    """For x, y, x, y… the cells as row and column."""
    return list(zip(numbers[1::2], numbers[::2], strict=True))


def _size_command(commands: Sequence[Command], name: str) -> Command:
    found = _named(commands, name)
    if not found:
        raise error_at(1, 1, gettext("A Jimslide file needs xsize: and ysize:."))
    for command in found:
        if command.numbers != found[0].numbers:
            raise command.error(gettext("{command} is given twice.", command=quoted(name)))
    return found[0]


def _empty_board(commands: Sequence[Command]) -> Reading:
    xsize = _size_command(commands, "xsize")
    ysize = _size_command(commands, "ysize")
    read_as = gettext("a Jimslide file")
    reading = empty_reading("blocks", ysize.numbers[0], xsize.numbers[0], xsize.line.spot(), read_as)
    return reading.varied(match="label", metric="move")


def _wall_cells(command: Command) -> list[Cell]:
    """`hwall: 2 (0,3)` is row 2 from column 0 to column 3, and `vwall` is the like for a column."""
    if command.name == "wall":
        return _cells(command.numbers)
    lane, *ends = command.numbers
    # A wall that is far too long is cut to one cell beyond any board, which is still an error.
    first, last = (max(-1, min(end, MAX_SIDE)) for end in sorted(ends))
    if command.name == "hwall":
        return [(lane, col) for col in range(first, last + 1)]
    return [(row, lane) for row in range(first, last + 1)]


def _shapes(declarations: Sequence[Command]) -> Shapes:
    shapes: Shapes = {}
    for command in declarations:
        number, *pairs = command.numbers
        cells = _cells(pairs)
        if shapes.setdefault(number, cells) != cells:
            raise command.error(gettext("Piece {number} is declared twice.", number=number))
    return shapes


def _piece_number(command: Command, shapes: Shapes) -> int:
    number = command.numbers[0]
    if number not in shapes:
        raise command.error(gettext("There is no piece {number}.", number=number))
    return number


def _placements(command: Command, shapes: Shapes) -> Iterator[list[Cell]]:
    """The cells that the piece covers, at each place of a `put` or a `win`."""
    shape = shapes[_piece_number(command, shapes)]
    places = _cells(command.numbers[1:])
    if len(places) > MAX_PIECES:
        raise too_many_pieces(command.line.spot())
    for top, left in places:
        yield [(top + row, left + col) for row, col in shape]


def _put_pieces(reading: Reading, puts: Sequence[Command], shapes: Shapes) -> Groups:
    """A letter that several pieces share stays with the first."""
    letters = {command.letter for command in puts if command.letter}
    unused = letters.difference(MARKS)
    spare = fresh_labels(letters)
    groups: Groups = defaultdict(list)
    for command in puts:
        for cells in _placements(command, shapes):
            label = command.letter if command.letter in unused else next(spare)
            unused.discard(label)
            paint(reading, "start", label, cells, command.line.spot())
            groups[command.numbers[0]].append(label)
    return dict(groups)


def _draw_goal(reading: Reading, wins: Sequence[Command], shapes: Shapes, groups: Groups) -> None:
    unplaced = {number: list(labels) for number, labels in groups.items()}
    for command in wins:
        number = command.numbers[0]
        if number == 0:
            raise command.error(gettext('"win: 0", a cell that must be empty, is not supported.'))
        for cells in _placements(command, shapes):
            if not unplaced.get(number):
                message = gettext("The goal has more of piece {number} than the start has.", number=number)
                raise command.error(message)
            paint(reading, "goal", unplaced[number].pop(0), cells, command.line.spot())


def _lock_pieces(reading: Reading, locks: Sequence[Command], shapes: Shapes, groups: Groups) -> None:
    """`lockx` fixes a piece's x, so it moves only up and down."""
    locked = {(command.name, _piece_number(command, shapes)) for command in locks}
    for number, labels in groups.items():
        if ("lockx", number) in locked and ("locky", number) in locked:
            message = gettext("Piece {number} is locked both ways. Make it a wall.", number=number)
            reading.faults.append(Problem(message))
        elif ("lockx", number) in locked:
            reading.draft.axes |= dict.fromkeys(labels, "vertical")
        elif ("locky", number) in locked:
            reading.draft.axes |= dict.fromkeys(labels, "horizontal")
