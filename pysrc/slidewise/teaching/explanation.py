"""Puts a solution's reasons and stages into words. All is found from the moves alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ..core.board import Piece
from ..core.moves import Move
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from ..core.tiles import is_tile_puzzle
from ..search.options import Method
from ..support.messages import N_, gettext, listed, ngettext, sentences
from .aims import Aim, Step, aims
from .milestones import Gain
from .place_names import line_name, place_name
from .reasons import Purpose, ReasonKind, purposes
from .runs import Timeline
from .stages import Claim, Planner, stages_by_rows

MOST_LINKS = 3  # sentences in an answer to "Why?"
MOST_NAMED = 4  # pieces in one sentence

# These tables go by how a later move travels: straight in one direction, out by the exit, or round a corner.
TO_LET = {
    "U": N_("to let {other} go up"),
    "D": N_("to let {other} go down"),
    "L": N_("to let {other} go left"),
    "R": N_("to let {other} go right"),
    "out": N_("to let {other} out"),
    "round": N_("to let {other} through"),
}
MOVING_LETS = {
    "U": N_("Moving {piece} lets {other} go up."),
    "D": N_("Moving {piece} lets {other} go down."),
    "L": N_("Moving {piece} lets {other} go left."),
    "R": N_("Moving {piece} lets {other} go right."),
    "out": N_("Moving {piece} lets {other} out."),
    "round": N_("Moving {piece} lets {other} through."),
}
BRING_TO_LET = {
    "U": N_("Bring {piece} to {place}, to let {other} go up"),
    "D": N_("Bring {piece} to {place}, to let {other} go down"),
    "L": N_("Bring {piece} to {place}, to let {other} go left"),
    "R": N_("Bring {piece} to {place}, to let {other} go right"),
    "out": N_("Bring {piece} to {place}, to let {other} out"),
    "round": N_("Bring {piece} to {place}, to let {other} through"),
}
FIRST_LET = {
    "U": N_("To make way for {target}, first let {other} go up. What is in its way?"),
    "D": N_("To make way for {target}, first let {other} go down. What is in its way?"),
    "L": N_("To make way for {target}, first let {other} go left. What is in its way?"),
    "R": N_("To make way for {target}, first let {other} go right. What is in its way?"),
    "round": N_("To make way for {target}, first let {other} through. What is in its way?"),
}
AIM_ADVICE = {
    Step.HOME: N_("Bring {tiles} home, to the marked cell."),
    Step.LINE_UP: N_("Corner trick: first line up {tiles} on the marked cells."),
    Step.TURN_IN: N_("Corner trick: now bring the gap round, and slide {tiles} in together."),
    Step.ROTATE: N_("Turn the last tiles round until each is in its place."),
}
# Each is a stage's heading without blockers, and with them.
DRIVE_OUT = N_("Drive {piece} out"), N_("Move {blockers} aside, then drive {piece} out")
TARGET_STAGES = {
    Gain.ARRIVES: (N_("Bring {piece} home"), N_("Move {blockers} aside, then bring {piece} home")),
    Gain.ADVANCES: (
        N_("Advance {piece} to {place}"),
        N_("Move {blockers} aside, then advance {piece} to {place}"),
    ),
    Gain.SHIFTS: (N_("Shift {piece} to {place}"), N_("Move {blockers} aside, then shift {piece} to {place}")),
}


@dataclass(frozen=True)
class Reason:
    """What a move is for. `move` is the index of the later one that it concerns; None if it `arrives`."""

    kind: ReasonKind
    move: int | None
    message: str


@dataclass(frozen=True)
class Stage:
    """`end` counts the moves made by the end of it.

    `piece` is the one that it is about, which ends it somewhere else than it began. It is None for a row or
    column of tiles.
    """

    end: int
    message: str
    piece: str | None


class Explanation:
    """Of legal moves that solve a puzzle. `names` are what to call its pieces, where not by their labels."""

    def __init__(
        self,
        puzzle: Puzzle,
        moves: Sequence[Move],
        method: Method = "shortest",
        names: Mapping[str, str] | None = None,
    ) -> None:
        self._rules = Rules(puzzle)
        self._moves = moves
        self._by_rows = method == "rows" and is_tile_puzzle(self._rules)
        self._names = names or {}
        self._timeline = Timeline(self._rules, moves)

    @cached_property
    def purposes(self) -> list[Purpose | None]:
        return purposes(self._timeline.runs)

    @cached_property
    def claims(self) -> list[Claim]:
        return stages_by_rows(self._timeline) if self._by_rows else Planner(self._timeline).stages()

    @property
    def reasons(self) -> tuple[Reason | None, ...]:
        return tuple(map(self.reason, range(len(self._moves))))

    @property
    def stages(self) -> tuple[Stage, ...]:
        return tuple(Stage(claim.end, self._heading(claim), claim.piece) for claim in self.claims)

    def reason(self, move: int) -> Reason | None:
        purpose = self.purposes[move]
        if purpose is None:
            return None
        if purpose.move is None:
            message = gettext("to reach the exit") if self._rules.exit else gettext("to reach its place")
        elif purpose.kind == "clears":
            message = gettext(TO_LET[self._travel(purpose.move)], other=self._mover(purpose.move))
        else:
            message = gettext("to get by before {other} comes", other=self._mover(purpose.move))
        return Reason(purpose.kind, purpose.move, message)

    def chain(self, first: int) -> list[int]:
        """A move, the one that it makes room for, and so on as far as a move of the goal's own pieces."""
        links = [first]
        while (purpose := self.purposes[links[-1]]) and purpose.kind == "clears" and purpose.move is not None:
            links.append(purpose.move)
            if self._moves[purpose.move].piece in self._rules.roles:
                break
        return links

    def why(self, move: int) -> str:
        chain = self.chain(move)
        links = list(pairwise(chain))
        if not links:
            return self._why_alone(move)
        if len(links) <= MOST_LINKS:
            return sentences(*(self._link(*link) for link in links))
        ending = gettext("In the end, that makes way for {other}.", other=self._mover(chain[-1]))
        return sentences(*(self._link(*link) for link in links[: MOST_LINKS - 1]), ending)

    def idea(self) -> str:
        """What the first move is about, without giving it away."""
        later = self.chain(0)[1:] if self._moves else []
        if not later or is_tile_puzzle(self._rules):  # every tile just makes room for the next
            return gettext("{stage}.", stage=self._heading(self.claims[0])) if self.claims else ""
        if len(later) == 1:
            return gettext("Find what is in the way of {other}.", other=self._mover(later[0]))
        message = FIRST_LET[self._direction(later[0])]
        return gettext(message, target=self._mover(later[-1]), other=self._mover(later[0]))

    @cached_property
    def aims(self) -> list[Aim]:
        """There are none unless the solution goes row by row."""
        return aims(self._timeline, self.claims) if self._by_rows else []

    def advice(self, aim: Aim) -> str:
        return gettext(AIM_ADVICE[aim.step], tiles=self._list(aim.tiles))

    def _name(self, label: str) -> str:
        return self._names.get(label, label)

    def _mover(self, move: int) -> str:
        return self._name(self._moves[move].piece)

    def _list(self, pieces: Iterable[Piece]) -> str:
        return listed((self._name(piece.label) for piece in pieces), most=MOST_NAMED)

    def _direction(self, move: int) -> str:
        path = self._moves[move].path
        return path[0] if len(set(path)) == 1 else "round"

    def _travel(self, move: int) -> str:
        purpose = self.purposes[move]
        return "out" if self._rules.exit and purpose and purpose.kind == "arrives" else self._direction(move)

    def _link(self, move: int, later: int) -> str:
        """It says "lets" only if nothing else is left in the way."""
        timeline, travel = self._timeline, self._travel(later)
        # A target is out only at the end of its whole run.
        needed = timeline.runs[timeline.run_with(later)].end - 1 if travel == "out" else later
        if timeline.could_play(needed, timeline.run_with(move) + 1):
            message = MOVING_LETS[travel]
        else:
            message = N_("Moving {piece} clears part of the way for {other}.")
        return gettext(message, piece=self._mover(move), other=self._mover(later))

    def _why_alone(self, move: int) -> str:
        purpose, piece = self.purposes[move], self._mover(move)
        if purpose is None:
            return gettext("Moving {piece} serves no later move.", piece=piece)
        if purpose.move is not None:
            return gettext(
                "Moving {piece} now gets it by before {other} comes.",
                piece=piece,
                other=self._mover(purpose.move),
            )
        if self._rules.exit:
            return gettext("The way is clear for {piece} to reach the exit.", piece=piece)
        return gettext("The way is clear for {piece} to reach its place.", piece=piece)

    def _heading(self, claim: Claim) -> str:
        if claim.gain is Gain.LINE:
            return self._line_heading(claim)
        if claim.gain is Gain.COMPLETES:
            if self._by_rows:
                return ngettext(
                    "Finish the last {count} tile", "Finish the last {count} tiles", len(claim.pieces)
                )
            return gettext("Put the rest in place")
        return gettext(
            self._piece_heading(claim),
            piece=self._list(claim.pieces),
            place=place_name(claim.pieces[-1], self._rules),
            blockers=self._list(claim.blockers),
            other=self._helped(claim),
        )

    def _line_heading(self, claim: Claim) -> str:
        line = line_name(claim.pieces, self._rules.puzzle.start)
        if not claim.trick:
            return gettext("Finish {line}", line=line)
        tiles = listed(map(self._name, claim.trick))
        return gettext("Finish {line}, with the corner trick for {tiles}", line=line, tiles=tiles)

    def _helped(self, claim: Claim) -> str:
        """The piece that the stage's last move is for, if any."""
        purpose = self.purposes[claim.end - 1]
        return "" if purpose is None or purpose.move is None else self._mover(purpose.move)

    def _piece_heading(self, claim: Claim) -> str:
        """Still untranslated, with its placeholders."""
        if claim.gain is Gain.UNBLOCKS:
            if len(claim.pieces) == 1:
                return N_("Get {piece} out of the way, to {place}")
            return N_("Get {piece} out of the way")
        if claim.gain is Gain.NEARS:
            return N_("Bring {piece} next to home")
        if claim.gain is Gain.RESTS:
            return self._rest_heading(self.purposes[claim.end - 1])
        drives_out = claim.gain is Gain.ARRIVES and self._rules.exit
        alone, with_blockers = DRIVE_OUT if drives_out else TARGET_STAGES[claim.gain]
        return with_blockers if claim.blockers else alone

    def _rest_heading(self, purpose: Purpose | None) -> str:
        if purpose is None or purpose.move is None:
            return N_("Bring {piece} to {place}")
        if purpose.kind == "clears":
            return BRING_TO_LET[self._travel(purpose.move)]
        return N_("Bring {piece} to {place}, to get by before {other} comes")
