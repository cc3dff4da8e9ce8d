"""An answer whose moves name their pieces, on lines or in a table."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ...core.puzzle import Puzzle
from ...errors import PuzzleError, error_at
from ...support.limits import MAX_MOVES
from ...support.messages import N_, gettext, quoted, sentences
from ..columns import LINES_ABOVE, WHOLE_NUMBER, Header
from ..text import Line, Token
from .remarks import after_lead_in, is_remark, without_remarks
from .scanner import NotAMove, Scanner, WrittenMove

LABEL_COLUMNS, DISTANCE_COLUMNS = ("car", "id", "piece", "vehicle"), ("move", "step", "steps")
MOST_SKIPPED = 50
PLAIN_LABEL = re.compile(r"[\w#*]+")
MARKDOWN = re.compile(r"^\s*+(?:[-+>]|#+) |[*`$]|(?<!\w)_+(?=[^\W_])|(?<=[^\W_])_+(?!\w)")
LISTED_STRING = re.compile(r"""(["'])([\w#* +-]+)\1(?=\s*(?:[,\]]|$))""")
TUPLE = re.compile(
    r"""\((["']?\w+["']?, ?["']?[-+]?\w+["']?(?:, ?\d+)?)(?:, ?["']\w+["'])?\)(?!\s*(?:-+>|=>|→|to))"""
)
LIST_AMONG_FIGURES = re.compile(r"\s*\{(?:true|false)? ?\[(.*)\][\d ]*\}\s*")


def advice() -> str:
    return gettext("Write moves like A+2, XR3, C DL or C down 2.")


def table_rows(lines: Sequence[Line]) -> Sequence[Line] | None:
    """If a header names the columns of a table, its rows, cut down to the label and the distance."""
    for at, line in enumerate(lines[:LINES_ABOVE]):
        header = Header.of(line)
        label = next((name for name in LABEL_COLUMNS if name in header.names), None)
        distance = next((name for name in DISTANCE_COLUMNS if name in header.names), None)
        if header.names == [label, distance]:
            return lines[at + 1 :]
        if label and distance and (header.separator or len(header.names) == 2):
            return [_bare_row(row[label], row[distance]) for row in map(header.row, lines[at + 1 :]) if row]
    return None


def _bare_row(label: Token, distance: Token) -> Line:
    (name, (line, column)), (digits, spot) = label, distance
    if not WHOLE_NUMBER.fullmatch(digits):
        message = gettext("{text} is not a distance: write a whole number, such as -2.", text=quoted(digits))
        raise error_at(*spot, message)
    return Line(line, f"{json.dumps(name)},{digits}", column - 1)


class LabelledReader:
    """Reads one answer. The lines that it skips are added to `skipped`."""

    def __init__(self, puzzle: Puzzle, skipped: list[int]) -> None:
        self._scanner, self._skipped = Scanner.of(puzzle), skipped
        self._marks = "".join(self._scanner.labels)

    def read(self, lines: Sequence[Line], *, is_table: bool = False) -> Iterator[tuple[Line, WrittenMove]]:
        """A remark may come before the moves or after them, but not among them, nor in a table."""
        has_begun, last_remark = False, None
        for line in lines:
            text = self._bare(line)
            try:
                moves = self._moves_on(line, text, may_lead_in=not has_begun)
            except PuzzleError as error:
                if (
                    is_table
                    or len(self._skipped) > MOST_SKIPPED
                    or not is_remark(line.saying(text), self._scanner)
                ):
                    raise
                self._skipped.append(line.number)
                last_remark = last_remark if has_begun and last_remark else error
                continue
            if moves and has_begun and last_remark:
                raise last_remark
            if moves:
                has_begun, last_remark = True, None
            yield from ((line, move) for move in moves)
        if last_remark and not has_begun:
            raise last_remark

    def _moves_on(self, line: Line, text: str, *, may_lead_in: bool) -> list[WrittenMove]:
        try:
            return self._moves_from(line, text, 0)
        except PuzzleError:
            start = after_lead_in(text, self._scanner) if may_lead_in else None
            moves = [] if start is None else self._moves_from(line, text, start)
            if not moves:
                raise
            return moves

    def _moves_from(self, line: Line, text: str, start: int) -> list[WrittenMove]:
        try:
            return list(islice(self._scanner.moves_in(text, start), MAX_MOVES + 1))
        except NotAMove as fault:
            if fault.needs_axis:
                message = gettext(
                    "A signed move needs a piece that has one axis, as in Rush Hour. Use U, D, L and R."
                )
            else:
                word = quoted(text[fault.index : fault.index + 100].split(",")[0].strip(), 20)
                message = sentences(gettext("{text} is not a move.", text=word), advice())
            raise error_at(*line.spot(fault.index), message) from None

    def _bare(self, line: Line) -> str:
        """Without remarks, Markdown, or the brackets and quotes that programs print. Columns stay true."""
        text = line.text if self._marks.isascii() else line.raw  # a typographic mark may be a label
        if not PLAIN_LABEL.fullmatch(self._marks):  # so may any punctuation
            return text
        text = MARKDOWN.sub(self._unless_label, without_remarks(text, self._scanner))
        if found := LIST_AMONG_FIGURES.fullmatch(text):
            return " " * found.start(1) + found[1]
        return LISTED_STRING.sub(self._unquoted, TUPLE.sub(self._untupled, text))

    def _unless_label(self, mark: re.Match[str]) -> str:
        return mark[0] if mark[0].strip()[0] in self._marks else " " * len(mark[0])

    def _unquoted(self, string: re.Match[str]) -> str:
        return string[0] if string[2] in self._scanner.labels else f" {string[2]} "

    @staticmethod
    def _untupled(found: re.Match[str]) -> str:
        """`('A', 'up', 2)` becomes `A up 2`, but the cell in `-> (1, 2)` stays."""
        if re.search(r"(>|→|to)\s*$", found.string[max(0, found.start() - 9) : found.start()]):
            return found[0]
        return re.sub("[\"',]", " ", f" {found[1]}").ljust(len(found[0]))


def check_moves(written: Sequence[tuple[Line, WrittenMove]], puzzle: Puzzle, notation: str | None) -> None:
    """Raises PuzzleError where text that looks like moves may be something else, such as a name."""
    (first_line, first), *others = written
    if not any(move.label in puzzle.start.by_label for _, move in written):
        message = gettext(
            "None of these moves names a piece of this puzzle, such as {label}.", label=puzzle.goal[0].label
        )
        raise error_at(*first_line.spot(), message)
    stands_alone = others and others[0][0].number > first_line.number
    if stands_alone and all(move.notation != first.notation for _, move in others):
        raise error_at(*first_line.spot(), gettext("This line is not written like the moves that follow it."))
    has_plus = any(move.sign == "+" for _, move in written)
    for line, move in written:
        is_number = move.notation == "signed" and not move.sign and move.label not in puzzle.start.by_label
        if has_plus and (move.sign == "none" or is_number):
            message = gettext("The move of {label} has no sign, though other moves have.", label=move.label)
            raise error_at(*line.spot(), message)
        if notation not in (None, move.notation) and (notation, move.notation) != ("table", "signed"):
            message = N_("The move of {label} is not in the {notation} notation.")
            raise error_at(*line.spot(), gettext(message, label=move.label, notation=notation))
