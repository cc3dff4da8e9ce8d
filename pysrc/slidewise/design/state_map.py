"""What the page's map draws: every position, or groups of them where there are too many."""

from dataclasses import dataclass, field

from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..search.layered import LayeredSearch
from ..search.state_space import State, StateSpace
from .graph import nodes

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


def leading_slot(space: StateSpace) -> int:
    """The piece by whose place positions are grouped: the goal's, and the largest, if there is a choice."""
    demanded = {piece_class for subgoal in space.subgoals for piece_class, _ in subgoal}

    def prominence(number: int) -> tuple[bool, bool, int]:
        return (
            number in demanded,
            len(space.classes[number].labels) == 1,
            len(space.classes[number].kind.shape),
        )

    return space.classes[max(range(len(space.classes)), key=prominence)].slots.start


def _list_positions(bfs: LayeredSearch, drawn: StateMap, budget: Budget) -> Job[None]:
    for node in nodes(bfs, budget):
        drawn.positions.append(node.position)
        drawn.depths.append(node.depth)
        drawn.edges += [end for other in node.earlier for end in (other, node.number)]
        if budget.due():
            yield Progress(Activity.MAPPING, node.number)
    drawn.sizes = [1] * len(drawn.positions)


def _moves_nearer(
    bfs: LayeredSearch, samples: list[tuple[int, State]], depth: int
) -> list[tuple[int, State]]:
    """For each sample's group, the sample's neighbours in the layer above."""
    linked = [(group, each) for group, state in samples for each in bfs.space.neighbours(state, bfs.metric)]
    nearer = set(bfs.among(list({each for _, each in linked}), depth - 1))
    return [(group, each) for group, each in linked if each in nearer]


def _list_groups(bfs: LayeredSearch, drawn: StateMap, budget: Budget) -> Job[dict[tuple[int, int], int]]:
    slot, seen = leading_slot(bfs.space), 0
    numbers: dict[tuple[int, int], int] = {}
    edges = set()
    for depth in range(bfs.depth + 1):
        samples = []
        for position in bfs.layer(depth):
            number = numbers.setdefault((depth, position[slot]), len(numbers))
            if number == len(drawn.sizes):
                drawn.positions.append(position)
                drawn.depths.append(depth)
                drawn.sizes.append(0)
            drawn.sizes[number] += 1
            if depth and drawn.sizes[number] <= SAMPLES:
                samples.append((number, position))
            seen += 1
            if seen % 256 == 0 and budget.due():
                yield Progress(Activity.GROUPING, seen)
        edges |= {
            (numbers[depth - 1, nearer[slot]], number)
            for number, nearer in _moves_nearer(bfs, samples, depth)
        }
    drawn.edges = [end for edge in sorted(edges) for end in edge]
    return numbers


def draw_map(bfs: LayeredSearch, budget: Budget) -> Job[StateMap]:
    yield from bfs.measure_distances(budget)
    drawn = StateMap(bfs.count > MOST_NODES, bfs.goal is not None)
    length = bfs.goal[1] if bfs.goal else 0
    path = yield from bfs.path_back(bfs.space.start, length)
    if drawn.grouped:
        numbers, slot = (yield from _list_groups(bfs, drawn, budget)), leading_slot(bfs.space)
        drawn.solution = [numbers[length - made, position[slot]] for made, position in enumerate(path)]
    else:
        yield from _list_positions(bfs, drawn, budget)
        number_of = {position: number for number, position in enumerate(drawn.positions)}
        drawn.solution = [number_of[position] for position in path]
    return drawn
