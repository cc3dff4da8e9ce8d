"""What the page's map draws: every position, or groups of them where there are too many."""

from dataclasses import dataclass, field

from ..search.space import Space, State
from ..search.sweep import Sweep
from ..search.work import Budget, Progress, Work
from .graph import measure, nodes

MOST_NODES = 40_000
SAMPLES = 12  # positions of each group whose moves are followed to link the groups


@dataclass
class StateMap:
    grouped: bool
    solvable: bool
    positions: list[State] = field(default_factory=list)  # of a group, one that stands for it
    depths: list[int] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    edges: list[int] = field(default_factory=list)  # two node numbers for each
    solution: list[int] = field(default_factory=list)


def leading_slot(space: Space) -> int:
    """The piece by whose place positions are grouped: the goal's, and the largest, if there is a choice."""
    demanded = {crew for demand in space.demands for crew, _ in demand}

    def prominence(number: int) -> tuple[bool, bool, int]:
        return (
            number in demanded,
            len(space.crews[number].labels) == 1,
            len(space.crews[number].kind.shape),
        )

    return space.crews[max(range(len(space.crews)), key=prominence)].slots.start


def _list_positions(sweep: Sweep, drawn: StateMap, budget: Budget) -> Work[None]:
    for node in nodes(sweep, budget):
        drawn.positions.append(node.position)
        drawn.depths.append(node.depth)
        drawn.edges += [end for other in node.earlier for end in (other, node.number)]
        if budget.due():
            yield Progress("Drawing the map", node.number)
    drawn.sizes = [1] * len(drawn.positions)


def _list_groups(sweep: Sweep, drawn: StateMap, budget: Budget) -> Work[dict[tuple[int, int], int]]:
    slot, seen = leading_slot(sweep.space), 0
    numbers: dict[tuple[int, int], int] = {}
    edges = set()
    for depth in range(sweep.depth + 1):
        samples = []
        for position in sweep.layer(depth):
            number = numbers.setdefault((depth, position[slot]), len(numbers))
            if number == len(drawn.sizes):
                drawn.positions.append(position)
                drawn.depths.append(depth)
                drawn.sizes.append(0)
            drawn.sizes[number] += 1
            if depth and drawn.sizes[number] <= SAMPLES:
                samples.append((number, position))
            if not (seen := seen + 1) % 256 and budget.due():
                yield Progress("Grouping positions", seen)
        linked = [
            (number, each)
            for number, position in samples
            for each in sweep.space.neighbours(position, sweep.metric)
        ]
        nearer = set(sweep.among(list({each for _, each in linked}), depth - 1))
        edges |= {(numbers[depth - 1, each[slot]], number) for number, each in linked if each in nearer}
    drawn.edges = [end for edge in sorted(edges) for end in edge]
    return numbers


def mapping(sweep: Sweep, budget: Budget) -> Work[StateMap]:
    yield from measure(sweep, budget)
    drawn = StateMap(sweep.count > MOST_NODES, sweep.goal is not None)
    length = sweep.goal[1] if sweep.goal else 0
    path = yield from sweep.path_back(sweep.space.start, length)
    if drawn.grouped:
        numbers, slot = (yield from _list_groups(sweep, drawn, budget)), leading_slot(sweep.space)
        drawn.solution = [numbers[length - made, position[slot]] for made, position in enumerate(path)]
    else:
        yield from _list_positions(sweep, drawn, budget)
        number_of = {position: number for number, position in enumerate(drawn.positions)}
        drawn.solution = [number_of[position] for position in path]
    return drawn
