"""Moves that name their piece: signed (`A+2`), direction (`XR3`), a table (`J,-1`) and words (`C down`)."""

import json
import re
from collections.abc import Iterator, Sequence

from ...core.board import ACROSS
from ...core.moves import DIRECTION_WORDS, Move
from ...core.puzzle import Puzzle
from ...core.rules import Rules
from ...errors import PuzzleError, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import quoted
from ..columns import LINES_ABOVE, WHOLE_NUMBER, Header
from ..exact.json_text import STRING
from ..text import Line, Token

END = r"(?=[\s,;\]]|\.?$|\.\s)"
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
UNITS = ("cell", "step", "square", "space", "unit", "position", "place", "spot")
NOUNS = ("piece", "car", "truck", "vehicle", "block", "tile")
LINKS = ("first", "then", "next", "finally", "and", "move", "slide", "the", *NOUNS)
VOCABULARY = {
    *DIRECTION_WORDS.values(),
    *(*NUMBERS, *UNITS, *(f"{unit}s" for unit in UNITS), *LINKS),
    *("moves", "goes", "to", "by", "turn", "solution", "answer", "path", "gap", "blank"),
}
WAY, COUNT = "|".join(DIRECTION_WORDS.values()), rf"\d{{1,9}}|{'|'.join(NUMBERS)}"
UNIT = rf"(?:[ \t]+(?:{'|'.join(UNITS)})(?:s|\(s\))?)?"
# A count stands before its direction or after it.
WORD = rf"(?:({COUNT}){UNIT} (?:to the )?({WAY}){END}|({WAY})(?:[ \t]*(?:by )?({COUNT}){UNIT}{END}|{END}))"
WORDS = re.compile(
    rf"[\s,;:]+(?:(?:moves?|goes|to|the|by|-|->|→) )*{WORD}(?:\s+then\s+{WORD})*", re.IGNORECASE
)
ARROWS = dict(zip("←⇐⬅↑⇑⬆→⇒➡↓⇓⬇", "LLLUUURRRDDD", strict=True))
ARROW_PATH = re.compile(rf"[ \t:]*((?:[{''.join(ARROWS)}]\ufe0f?\d{{0,9}})+){END}")
SIGNED = re.compile(rf"""(?:\s*(?=[-+])|\s*[,;\t]\s*["']?|\s+)([-+]?\d{{1,9}})(?:\.0+|,0+$)?["']?{END}""")
PATH = re.compile(rf"[ \t:]*((?:[UDLR]\d{{0,9}})+){END}", re.IGNORECASE)
SPACED_COUNT = re.compile(
    rf"(?:[ \t]+([UDLR])|[ \t]*([{''.join(ARROWS)}])\ufe0f?)[ \t]+(\d{{1,9}})(?![^\s,;\]])", re.IGNORECASE
)
LISTED_STRING = re.compile(r"""(["'])([\w#* +-]+)\1(?=\s*(?:[,\]]|$))""")
FILLER = re.compile(
    r"(?:[\s,;\[\]()]|\.(?!\S)|\d+[.):](?=\s)|[-=]+>|→|(?:move|step|turn) ?\d+ ?[.):-](?=\s)|"
    rf"(?:{'|'.join(LINKS)}),?\s+)*",
    re.IGNORECASE,
)
HEADING = re.compile(r"\s*([^\W\d][\w '()-]{2,60}?) ?[:=]")
TUPLE = re.compile(r"""\((["']?\w+["']?, ?["']?[-+]?\w+["']?(?:, ?\d+)?)(?:, ?["']\w+["'])?\)""")
LIST_AMONG_FIGURES = re.compile(r"\s*\{(?:true|false)? ?\[(.*)\][\d ]*\}\s*")
LABEL_COLUMNS, DISTANCE_COLUMNS = ("car", "id", "piece", "vehicle"), ("move", "step", "steps")
# Further than this, the piece has left any board.
FARTHEST = 2 * MAX_SIDE
MOST_SKIPPED = 50
MARKDOWN = re.compile(r"^\s*(?:[-+>]|#+) |[*`$]|(?<!\w)_+(?=[^\W_])|(?<=[^\W_])_+(?!\w)")
ADVICE = "Write moves like A+2, XR3, C DL or C down 2."


def estimated_count(lines: Sequence[Line]) -> int:
    """A quick count by the signs that each notation has once in a move."""
    text = "\n".join(line.raw for line in lines)
    signs = (
        r"[-+]\d",
        r"\b(?:up|down|left|right)\b(?! ?\d* then)",
        r"\w[UDLR]\d*\b(?! [UDLR]+\d*\b)",
        r"\w[←-↓]",
    )
    return max(len(lines) - LINES_ABOVE, *(len(re.findall(sign, text)) for sign in signs))


def _table_rows(lines: Sequence[Line]) -> Sequence[Line] | None:
    """If a header names the columns of a table, its rows, cut down to the label and the move."""
    for at, line in enumerate(lines[:LINES_ABOVE]):
        header = Header.of(line)
        label, distance = (
            next((name for name in names if name in header.names), None)
            for names in (LABEL_COLUMNS, DISTANCE_COLUMNS)
        )
        if header.names == [label, distance]:
            return lines[at + 1 :]
        if label and distance and (header.separator or len(header.names) == 2):
            return [_bare_row(row[label], row[distance]) for row in map(header.row, lines[at + 1 :]) if row]
    return None


def is_table(lines: Sequence[Line]) -> bool:
    return _table_rows(lines[: LINES_ABOVE + 1]) is not None


def _bare_row(label: Token, distance: Token) -> Line:
    (name, (line, column)), (number, spot) = label, distance
    if not WHOLE_NUMBER.fullmatch(number):
        raise error_at(*spot, f"{quoted(number)} is not a distance: write a whole number, such as -2.")
    return Line(line, f"{_word(name)},{number}", column - 1)


def read(
    lines: Sequence[Line], puzzle: Puzzle, notation: str | None, skipped: list[int]
) -> Iterator[tuple[str, Move]]:
    """With their notations. A line before or after them is skipped only if nothing in it could be a move."""
    labels = sorted(puzzle.start.by_label, key=len, reverse=True)
    rows = _table_rows(lines)
    begun, held = False, list[PuzzleError]()
    for line in lines if rows is None else rows:
        try:
            moves = list(_line_moves(_bare(line, labels), labels, puzzle, notation))
        except PuzzleError as error:
            if rows is not None or len(skipped) > MOST_SKIPPED or not _is_remark(line, labels):
                raise
            skipped.append(line.number)
            held += [error] * (begun or line is lines[-1])
            continue
        if moves and held:  # it lay among the moves
            raise held[0]
        begun = begun or bool(moves)
        yield from moves
    if held and not begun:
        raise held[0]


def _bare(line: Line, labels: Sequence[str]) -> Line:
    """Without Markdown, a heading, or the brackets and figures that programs print round their moves."""
    marks = "".join(labels)
    plain = MARKDOWN.sub(
        lambda found: found[0] if found[0].strip()[0] in marks else " " * len(found[0]), line.raw
    )
    line = Line(line.number, plain, line.offset) if re.fullmatch(r"[\w#*]*", marks) else line
    if not re.fullmatch(r"[\w#*]*", "".join(labels)):  # then such marks could be labels
        return line
    if found := LIST_AMONG_FIGURES.fullmatch(line.text):
        return line.cut(*found.span(1))
    if (
        (found := HEADING.match(line.text))
        and set(found[1].split()).isdisjoint(labels)
        and not re.search(WORD, found[1])
    ):
        line = line.cut(found.end())
    plain = TUPLE.sub(lambda item: re.sub("[\"',]", " ", f" {item[1]}").ljust(len(item[0])), line.text)
    return Line(line.number, plain, line.offset) if plain != line.text else line


def _is_remark(line: Line, labels: Sequence[str]) -> bool:
    """A mistyped move must be reported, not passed over."""
    text, words = line.text[:2000], line.fields()
    if (
        not words
        or words[0] in labels
        or not re.match(r"\W*([^\W\d]{2} )?[^\W\d]{3}|\s*\d+( (moves|steps|slides)\b.*)?\s*$", text)
    ):
        return False
    if re.fullmatch(
        rf"({'|'.join(map(re.escape, labels))})({'|'.join(DIRECTION_WORDS.values())})\d*", words[0]
    ):
        return False
    for word in re.finditer(r"(?<![\w#*])[\w#*]", text):
        for label in (label for label in labels if text.startswith(label, word.start())):
            rest = text[word.start() + len(label) :]
            if WORDS.match(rest) or re.match(r"\s*[-+]\d|[ :]*[UDLR]+\d*\b", rest):
                return False
    return True


def _line_moves(
    line: Line, labels: Sequence[str], puzzle: Puzzle, notation: str | None
) -> Iterator[tuple[str, Move]]:
    # Typographic marks are made plain unless the board uses them as labels.
    text, at = line.text if "".join(labels).isascii() else line.raw, 0
    if re.fullmatch(r"[\w#*]*", "".join(labels)):  # then quotes are no part of any label
        text = LISTED_STRING.sub(lambda item: item[0] if item[2] in labels else f" {item[2]} ", text)
    while True:
        filler = FILLER.match(text, at)
        at = filler.end() if filler else at
        if at == len(text):
            return
        for label, end in _labels_at(text, at, labels):
            travel = _travel(text, end, label, puzzle, line)
            if travel and notation in (None, travel[0], "table" if travel[0] == "signed" else None):
                yield travel[0], Move(label, travel[1])
                at = travel[2]
                break
        else:
            word = quoted(text[at:].split(",")[0].strip(), 20)
            raise error_at(
                *line.spot(at),
                f"{word} is not a move in the {notation} notation."
                if notation
                else f"{word} is not a move. {ADVICE}",
            )


def _labels_at(text: str, at: int, labels: Sequence[str]) -> Iterator[tuple[str, int]]:
    """What the label could be, best guess first, each with where it ends."""
    if found := re.compile(STRING).match(text, at):
        try:
            yield json.loads(found[0]), found.end()
        except ValueError:
            yield found[0][1:-1], found.end()
    if found := re.compile(r"'([^']+)'").match(text, at):
        yield found[1], found.end()
    yield from ((label, at + len(label)) for label in labels if text.startswith(label, at))
    if len({label.lower() for label in labels}) == len(labels):  # case tells no two pieces apart
        yield from (
            (label, at + len(label))
            for label in labels
            if text[at : at + len(label)].lower() == label.lower()
        )
    # A piece that is not on the board makes an illegal move, not unreadable text.
    # But "Car" is no piece Ca going right.
    if (found := re.compile(r"\w{1,2}").match(text, at)) and not re.compile(r"[^\W\d][a-z]{2}").match(
        text, at
    ):
        yield from ((found[0][:length], at + length) for length in range(len(found[0]), 0, -1))


def _travel(text: str, at: int, label: str, puzzle: Puzzle, line: Line) -> tuple[str, str, int] | None:
    """Its notation, its path, and where it ends."""
    if found := WORDS.match(text, at):
        stretches = re.findall(WORD, found[0], re.IGNORECASE)
        path = "".join(_stretch((way or word)[0], before or after) for before, way, word, after in stretches)
        return "words", path, found.end()
    if (found := SPACED_COUNT.match(text, at)) and not any(
        name[0].isdigit() for name in puzzle.start.by_label
    ):
        return "direction", _stretch(found[1] or found[2], found[3]), found.end()
    if found := PATH.match(text, at) or ARROW_PATH.match(text, at):
        stretches = re.findall(r"(\D)\ufe0f?(\d*)", found[1])
        return "direction", "".join(_stretch(*stretch) for stretch in stretches), found.end()
    if found := SIGNED.match(text, at):
        lane, distance = _lane(label, puzzle), int(found[1])
        if not lane:
            message = "A signed move needs a piece that has one axis, as in Rush Hour. Use U, D, L and R."
            raise error_at(*line.spot(at), message)
        return "signed", _stretch(lane[distance > 0], str(abs(distance))), found.end()
    return None


def _lane(label: str, puzzle: Puzzle) -> str:
    """Backwards and forwards for a piece that has one axis. One that is not there is for the referee."""
    rules, piece = Rules(puzzle), puzzle.start.by_label.get(label)
    directions = rules.directions(piece) if piece else ACROSS * rules.preset.vehicles
    return directions if len(directions) == 2 else ""


def _stretch(letter: str, count: str) -> str:
    distance = NUMBERS.index(count.lower()) + 1 if count.isalpha() else int(count or 1)
    return ARROWS.get(letter, letter.upper()) * min(distance, FARTHEST)


def _word(label: str) -> str:
    return (
        label if re.fullmatch(r"[\w#*]+", label) and not FILLER.fullmatch(f"{label} ") else json.dumps(label)
    )


def _signed_moves(moves: Sequence[Move], puzzle: Puzzle) -> list[tuple[str, int]]:
    if not all(_lane(label, puzzle) for label in {move.piece for move in moves}):
        raise PuzzleError(
            "Signed moves and tables need pieces with one axis, as in Rush Hour. Use direction or words."
        )
    return [(_word(move.piece), sum(move.shift)) for move in moves]


def write_signed(moves: Sequence[Move], puzzle: Puzzle) -> str:
    return " ".join(f"{label}{distance:+}" for label, distance in _signed_moves(moves, puzzle)) + "\n"


def write_table(moves: Sequence[Move], puzzle: Puzzle) -> str:
    rows = _signed_moves(moves, puzzle)
    # Quotes do not stop a spreadsheet from running a cell that begins like a formula.
    if risky := [move.piece for move in moves if move.piece[0] in "=+-@"]:
        raise PuzzleError(
            f"The label {quoted(risky[0])} could run as a formula in a table. Use another notation."
        )
    return "".join(f"{label},{distance}\n" for label, distance in [("car", "move"), *rows])


def write_direction(moves: Sequence[Move], puzzle: Puzzle) -> str:
    gap = " " * any(len(label) > 1 for label in puzzle.start.by_label)
    paths = (f"{move.path[0]}{len(move.path)}" if len(move.runs()) == 1 else move.path for move in moves)
    return (
        ", ".join(f"{_word(move.piece)}{gap}{path}" for move, path in zip(moves, paths, strict=True)) + "\n"
    )


def write_words(moves: Sequence[Move], puzzle: Puzzle) -> str:
    return "".join(f"{Move(_word(move.piece), move.path)}\n" for move in moves)
