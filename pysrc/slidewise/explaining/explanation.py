"""The one place that puts reasons and stages into words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..board import Piece
from ..moves import DIRECTION_WORDS, Move
from ..puzzle import Puzzle
from ..rules import Rules
from ..words import counted, listed
from . import stages
from .lines import has_one_gap
from .reasons import Purpose, ReasonKind, purposes
from .runs import Run, runs_of
from .stages import Win

MOST_LINKS = 4  # of a chain, in words
MOST_NAMED = 4


@dataclass(frozen=True)
class Reason:
    """What a move is for. `move` is the index of the later one that it concerns; None if it `arrives`."""

    kind: ReasonKind
    move: int | None
    message: str


@dataclass(frozen=True)
class Stage:
    """`end` counts the moves made by the end of it."""

    end: int
    message: str


def _span(first: int, size: int, noun: str) -> str:
    return f"{noun} {first + 1}" if size == 1 else f"{noun}s {first + 1}–{first + size}"


def _side(first: int, size: int, whole: int, low: str, high: str) -> str:
    at_low, at_high = first == 0, first + size == whole
    return "" if at_low == at_high else low if at_low else high


class Explanation:
    """Of moves that solve a puzzle. `names` are what to call its pieces, where not by their labels."""

    def __init__(
        self,
        puzzle: Puzzle,
        moves: Sequence[Move],
        *,
        by_rows: bool = False,
        names: Mapping[str, str] | None = None,
    ) -> None:
        self._rules, self._moves, self._by_rows, self._names = Rules(puzzle), moves, by_rows, names or {}

    @cached_property
    def _runs(self) -> list[Run]:
        return runs_of(self._rules, self._moves)

    @cached_property
    def purposes(self) -> list[Purpose | None]:
        return purposes(self._runs)

    @cached_property
    def wins(self) -> list[Win]:
        cut = stages.by_rows if self._by_rows else stages.by_wins
        return cut(self._rules, self._runs) if self._moves else []

    @property
    def reasons(self) -> tuple[Reason | None, ...]:
        return tuple(each and Reason(each.kind, each.move, self._purpose(each)) for each in self.purposes)

    @property
    def stages(self) -> tuple[Stage, ...]:
        return tuple(Stage(win.end, self._stage(win)) for win in self.wins)

    def _name(self, label: str) -> str:
        return f"the {self._names[label]}" if label in self._names else label

    def _all(self, pieces: Iterable[Piece]) -> str:
        return listed((self._name(piece.label) for piece in pieces), most=MOST_NAMED)

    def _going(self, at: int) -> str:
        """What a move needs to be let do: "Q go up"."""
        move, purpose = self._moves[at], self.purposes[at]
        if self._rules.exit and purpose and purpose.kind == "arrives":
            return f"{self._name(move.piece)} out"
        way = f"go {DIRECTION_WORDS[move.path[0]]}" if len(set(move.path)) == 1 else "through"
        return f"{self._name(move.piece)} {way}"

    def _purpose(self, purpose: Purpose) -> str:
        if purpose.move is None:
            return "to reach the exit" if self._rules.exit else "to reach its place"
        if purpose.kind == "clears":
            return f"to let {self._going(purpose.move)}"
        return f"to get by before {self._name(self._moves[purpose.move].piece)} comes"

    def chain(self, first: int) -> list[int]:
        """A move, the one that it lets happen, and so on as far as a move of the goal's own pieces."""
        links = [first]
        while (purpose := self.purposes[links[-1]]) and purpose.kind == "clears" and purpose.move is not None:
            links.append(purpose.move)
            if self._moves[purpose.move].piece in self._rules.roles:
                break
        return links

    def why(self, first: int) -> str:
        _, *links = self.chain(first)
        mover, purpose = f"Moving {self._name(self._moves[first].piece)}", self.purposes[first]
        if not links:
            return f"{mover} is {self._purpose(purpose)}." if purpose else f"{mover} serves no later move."
        if len(links) <= MOST_LINKS:
            return f"{mover} lets {', which lets '.join(map(self._going, links))}."
        told = ", which lets ".join(map(self._going, links[: MOST_LINKS - 1]))
        later = counted(len(links) - MOST_LINKS + 1, "link")
        return f"{mover} lets {told}… and {later} on, that lets {self._going(links[-1])}."

    def idea(self) -> str:
        """What the first move is about, without giving it away."""
        _, *links = self.chain(0)
        if not links or has_one_gap(self._rules.puzzle):  # every tile just makes room for the next
            return f"{self._stage(self.wins[0])}."
        if len(links) == 1:
            return f"Find what is in the way, to let {self._going(links[0])}."
        return f"To let {self._going(links[-1])}, first let {self._going(links[0])}. What is in its way?"

    def _place(self, piece: Piece) -> str:
        board, (top, left), (height, width) = self._rules.puzzle.start, piece.corner, piece.size
        upright = _side(top, height, board.height, "top", "bottom")
        across = _side(left, width, board.width, "left", "right")
        rows, columns = _span(top, height, "row"), _span(left, width, "column")
        if "L" not in (lane := self._rules.directions(piece)):
            return f"the {upright}" if upright else rows
        if "U" not in lane:
            return f"the {across} edge" if across else columns
        if not across and 2 * left + width == board.width:
            across = "centre"
        if upright and across:
            return f"the {upright} {across}"
        return (
            f"the {across} of {rows}"
            if across
            else f"the {upright} of {columns}"
            if upright
            else f"{rows}, {columns}"
        )

    def _line(self, tiles: Sequence[Piece]) -> str:
        board, (row, col) = self._rules.puzzle.start, tiles[0].corner
        if row == tiles[-1].corner[0]:
            return {0: "the top row", board.height - 1: "the bottom row"}.get(row, f"row {row + 1}")
        return {0: "the left column", board.width - 1: "the right column"}.get(col, f"column {col + 1}")

    def _stage(self, win: Win) -> str:
        who, place = self._all(win.pieces), self._place(win.pieces[-1]) if win.pieces else ""
        match win.kind:
            case "ends":
                return (
                    f"Finish the last {counted(len(win.pieces), 'tile')}" if who else "Put the rest in place"
                )
            case "line" if win.trick:
                pair = listed(map(self._name, win.trick))
                return f"Finish {self._line(win.pieces)}, with the corner trick for {pair}"
            case "line":
                return f"Finish {self._line(win.pieces)}"
            case "unblocks":
                return f"Get {who} out of the way" + f", to {place}" * (len(win.pieces) == 1)
            case "nears":
                return f"Bring {who} next to home"
            case "rests":
                purpose = self.purposes[win.end - 1]
                return f"Bring {who} to {place}" + (f", {self._purpose(purpose)}" if purpose else "")
            case "arrives":
                deed = f"drive {who} out" if self._rules.exit else f"bring {who} home"
            case "gains":
                deed = f"advance {who} to {place}"
            case _:
                deed = f"shift {who} {'back ' * (win.before == win.pieces[-1])}to {place}"
        if win.blockers and len(self._rules.puzzle.goal) <= stages.MOST_TARGETS:
            return f"Move {self._all(win.blockers)} aside, then {deed}"
        return deed[0].upper() + deed[1:]

    def tip(self, win: Win) -> str:
        """How the corner trick goes, if this stage ends with it."""
        if not win.trick:
            return ""
        first, second = map(self._name, win.trick)
        return f"Corner trick: {first} waits where {second} belongs, with {second} behind it."
