"""The census: every arrangement of a set of pieces in its tray, and the hardest puzzles among them."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest
from typing import NamedTuple

from ..core.budget import Budget, Limit, LimitReached
from ..core.jobs import Activity, Job, Progress, map_progress
from ..core.moves import Metric, format_length
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from ..errors import PuzzleError
from ..search.compiled.components import Components, open_components
from ..search.state_space import Placement, State, StateSpace
from ..support.limits import MAX_PACK
from ..support.messages import gettext, ngettext, number, sentences
from .images import Symmetry, symmetries_of
from .piece_sets import PieceSet

ARRANGEMENT_BYTES = 12  # the least that a census takes for each, if they are nearly all in one component
LARGE_VARIANT = 300_000  # arrangements, from which a kernel of its own repays its compiling
MOST_COMPARED = 10_000  # of a component's farthest positions, to pick the same one whatever their order

Figures = tuple[int, int]  # a component's length and size


@dataclass
class Census:
    """Unless `complete`, a limit was reached, and the figures are of the components that were seen."""

    name: str
    metric: Metric
    complete: bool = False
    message: str = ""
    arrangements: int = 0
    arrangements_exact: bool = False  # if not, there are at least that many
    components: int = 0
    largest: int = 0
    solvable: int | None = None  # None with `diameter`, which has no goal
    by_distance: list[int] = field(default_factory=list)
    length: int | None = None
    hardest: list[Puzzle] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)  # the optimum of each of the hardest


class Contender(NamedTuple):
    """A component's hardest position; or, for the diameter, its two most distant."""

    length: int
    size: int  # of the component
    space: StateSpace
    start: State
    end: State | None = None

    def arrangement(self) -> Puzzle:
        return self.space.puzzle.starting_from(self.space.board_of(self.start))


def take_census(
    puzzle: Puzzle, budget: Budget, *, turn: bool = False, diameter: bool = False, top: int = 1
) -> Job[Census]:
    if not 1 <= top <= MAX_PACK:
        raise PuzzleError(
            gettext("The number of hardest puzzles must be from 1 to {most}.", most=number(MAX_PACK))
        )
    taker = CensusTaker(puzzle, budget, turn=turn, diameter=diameter, top=top)
    yield from taker.run(budget.bytes // ARRANGEMENT_BYTES)
    found = taker.found
    found.lengths = [contender.length for contender in taker.hardest]
    found.hardest = [_as_puzzle(contender, rank) for rank, contender in enumerate(taker.hardest, 1)]
    found.length = max(found.lengths, default=None)
    found.message = _describe(found, taker.limit, diameter)
    return found


class CensusTaker:
    def __init__(self, puzzle: Puzzle, budget: Budget, *, turn: bool, diameter: bool, top: int) -> None:
        self.found = Census(puzzle.name, puzzle.metric, solvable=None if diameter else 0)
        self.hardest: list[Contender] = []  # hardest first, and of equals the first found
        self.limit: Limit | None = None
        self._pieces = PieceSet(_without_goal(puzzle) if diameter else puzzle, turn=turn)
        self._budget, self._diameter, self._top = budget, diameter, top
        self._symmetries = symmetries_of(self._pieces.puzzle)[1:]
        self._taken: dict[Figures, list[Contender]] = defaultdict(list)
        self._images: dict[Figures, list[list[State | None]]] = defaultdict(
            list
        )  # of those, in the present space
        self._most_arrangements = 0
        self._seen = 0  # arrangements, in the components that are in `found`

    def run(self, most_arrangements: int) -> Job[None]:
        """Stops as for lack of memory when it finds that there are more than so many."""
        found, self._most_arrangements = self.found, most_arrangements
        try:
            counting = map_progress(self._pieces.count(self._budget), lambda _: Progress(Activity.COUNTING))
            found.arrangements, found.arrangements_exact = yield from counting
            # Listing takes for granted that the floor has room for the pieces.
            if found.arrangements or not found.arrangements_exact:
                yield from self._go_through_variants()
        except LimitReached as stop:
            self.limit = stop.limit
        found.complete = self.limit is None
        found.arrangements = max(found.arrangements, self._seen)
        found.arrangements_exact |= found.complete

    def _go_through_variants(self) -> Job[None]:
        is_large = self.found.arrangements > LARGE_VARIANT * self._pieces.variant_count
        for space in self._pieces.variants():
            self._check_size(self.found.arrangements)
            self._images.clear()
            if self._budget.due():
                yield self._progress(0)
            opening = open_components(space, self._budget, is_large=is_large)
            with (yield from map_progress(opening, lambda _: self._progress(0))) as components:
                yield from self._go_through(components)
            self._check_size(self._seen)

    def _check_size(self, arrangements: int) -> None:
        if arrangements > self._most_arrangements:
            raise LimitReached("memory")

    def _progress(self, more: int) -> Progress:
        self._check_size(self._seen + more)
        length = self.hardest[0].length if self.hardest else None
        return Progress(Activity.TAKING_CENSUS, self._seen + more, length=length)

    def _go_through(self, components: Components) -> Job[None]:
        yield from map_progress(
            components.prepare(finds_diameter=self._diameter), lambda _: self._progress(0)
        )
        try:
            job = self._examine_each(components)
            yield from map_progress(job, lambda _: self._progress(components.sifted_positions))
        finally:
            tally = components.tally()
            self._add(tally.components, tally.positions, tally.largest, list(tally.by_distance))

    def _add(self, components: int, positions: int, largest: int, by_distance: list[int]) -> None:
        found = self.found
        self._seen += positions
        found.components += components
        found.largest = max(found.largest, largest)
        sums = (one + other for one, other in zip_longest(found.by_distance, by_distance, fillvalue=0))
        found.by_distance = [count for count in sums if count]
        if not self._diameter:
            found.solvable = sum(found.by_distance)

    @property
    def _length_to_beat(self) -> int:
        return self.hardest[-1].length if len(self.hardest) == self._top else -1

    def _examine_each(self, components: Components) -> Job[None]:
        while (yield from components.next_component(self._length_to_beat)):
            size, by_distance = components.count, []
            if self._diameter:
                yield from self._offer_pair(components)
            elif components.goal:
                yield from components.measure_distances(self._budget)
                by_distance = components.sizes
                if components.depth > self._length_to_beat:
                    start = min(islice(components.layer(components.depth), MOST_COMPARED))
                    self._offer(Contender(components.depth, size, components.space, start), components)
            self._add(1, size, size, by_distance)

    def _offer_pair(self, components: Components) -> Job[None]:
        size = components.count
        if min(size - 1, 2 * components.depth) <= self._length_to_beat:
            return
        try:
            yield from components.find_farthest_pair(self._length_to_beat)
        finally:  # after a limit, it is the best seen
            if pair := components.farthest:
                self._offer(
                    Contender(pair.distance, size, components.space, pair.one, pair.other), components
                )

    def _offer(self, contender: Contender, components: Components) -> None:
        """It is taken unless its component is the mirror image of one that was."""
        figures = contender.length, contender.size
        if components.among(self._images_of_earlier(figures, components.space), None):
            return
        self._taken[figures].append(contender)
        insort(self.hardest, contender, key=lambda each: -each.length)
        del self.hardest[self._top :]

    def _images_of_earlier(self, figures: Figures, space: StateSpace) -> list[State]:
        """Those that lie in this space. Mirrored components have the same figures."""
        known = self._images[figures]
        for earlier in self._taken[figures][len(known) :]:
            arrangement = earlier.arrangement()
            known.append([state_of_image(space, arrangement, each) for each in self._symmetries])
        return list({state for states in known for state in states if state is not None})


def state_of_image(space: StateSpace, arrangement: Puzzle, symmetry: Symmetry) -> State | None:
    """None if the image has other pieces than this space. Pieces whose goals change places change roles."""
    image = symmetry.of(arrangement)
    rules = Rules(image)
    role_at = {piece.cells: space.rules.roles.get(piece.label, "") for piece in space.puzzle.goal}
    new_roles = {rules.roles.get(piece.label, ""): role_at[piece.cells] for piece in image.goal}
    class_numbers = {piece_class.kind: number for number, piece_class in enumerate(space.classes)}
    placements: list[Placement] = []
    for piece, kind in zip(image.start.pieces, rules.piece_kinds, strict=True):
        number = class_numbers.get(kind._replace(role=new_roles.get(kind.role, "")))
        place = (
            None if number is None else space.classes[number].domain.place_at.get(rules.anchor(piece.corner))
        )
        if number is None or place is None:
            return None
        placements.append((number, place))
    placements.sort()
    if [number for number, _ in placements] != space.class_at:
        return None
    return tuple(place for _, place in placements)


def _without_goal(puzzle: Puzzle) -> Puzzle:
    """Only the goal's pieces pass a gate, so without a goal a gate is a wall."""
    board = replace(puzzle.start, walls=puzzle.start.walls | puzzle.start.gates, gates=frozenset())
    return replace(puzzle, start=board, goal=(), match="shape", groups=())


def _as_puzzle(contender: Contender, rank: int) -> Puzzle:
    puzzle, space = contender.arrangement(), contender.space
    if contender.end is not None:
        puzzle = replace(puzzle, goal=space.board_of(contender.end).pieces)
        shapes = [piece_class.kind.shape for piece_class in space.classes]
        if len(set(shapes)) < len(shapes):  # pieces of one shape but other axes must not stand in
            groups = (tuple(sorted(each.labels)) for each in space.classes if len(each.labels) > 1)
            puzzle = replace(puzzle, match="label", groups=tuple(sorted(groups)))
    # A name is stored with its puzzle, so it is the same in every language.
    return replace(puzzle, name=f"Hardest {rank}", id="", note="", ignored=(), stated_length=None)


def _describe(found: Census, limit: Limit | None, diameter: bool) -> str:
    if found.arrangements_exact:
        count = ngettext("{count} arrangement.", "{count} arrangements.", found.arrangements)
    else:
        count = ngettext(
            "At least {count} arrangement.", "At least {count} arrangements.", found.arrangements
        )
    if limit:
        return sentences(count, *_describe_stop(found, limit))
    if not found.arrangements:
        return gettext(
            "The pieces have no arrangement: they do not all fit, or one cannot stand on its goal."
        )
    if found.length is None:
        return sentences(count, gettext("None of them can reach the goal."))
    length = format_length(found.length, found.metric)
    if diameter:
        return sentences(count, gettext("The two most distant are {length} apart.", length=length))
    return sentences(count, gettext("The hardest takes {length}.", length=length))


def _describe_stop(found: Census, limit: Limit) -> Iterator[str]:
    if limit == "memory":
        yield gettext("They are too many for the memory limit.")
    else:
        yield gettext("Stopped at the time limit.")
    if found.length is not None:
        length = format_length(found.length, found.metric)
        yield gettext("The hardest seen so far takes {length}, and there may be harder ones.", length=length)
