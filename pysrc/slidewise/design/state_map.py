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
    """A node is a position; or, if `grouped`, all those that share a depth and the leading piece's place."""

    grouped: bool
    solvable: bool
    positions: list[State] = field(default_factory=list)  # of a group, one that stands for it
    depths: list[int] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    edges: list[int] = field(default_factory=list)  # two node numbers for each
    solution: list[int] = field(default_factory=list)  # node numbers, from the start to the goal


def leading_slot(space: StateSpace) -> int:
    """The piece by whose place positions are grouped: preferably in the goal, unlike any other, and large."""
    in_goal = {number for subgoal in space.subgoals for number, _ in subgoal}

    def prominence(number: int) -> tuple[bool, bool, int]:
        piece_class = space.classes[number]
        return number in in_goal, len(piece_class.labels) == 1, len(piece_class.kind.shape)

    leading = max(range(len(space.classes)), key=prominence)
    return space.classes[leading].slots.start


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
    """Each sample's neighbours in the layer before its own, paired with the sample's group."""
    linked = [(group, each) for group, state in samples for each in bfs.space.neighbours(state, bfs.metric)]
    nearer = set(bfs.among(list({each for _, each in linked}), depth - 1))
    return [(group, each) for group, each in linked if each in nearer]


def _list_groups(bfs: LayeredSearch, drawn: StateMap, budget: Budget) -> Job[dict[tuple[int, int], int]]:
    """Returns the number of each group, by its depth and the leading piece's place."""
    slot = leading_slot(bfs.space)
    seen = 0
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
    drawn = StateMap(grouped=bfs.count > MOST_NODES, solvable=bfs.goal is not None)
    length = bfs.goal[1] if bfs.goal else 0
    path = yield from bfs.path_back(bfs.space.start, length)
    if drawn.grouped:
        numbers = yield from _list_groups(bfs, drawn, budget)
        slot = leading_slot(bfs.space)
        drawn.solution = [numbers[length - made, position[slot]] for made, position in enumerate(path)]
    else:
        yield from _list_positions(bfs, drawn, budget)
        number_of = {position: number for number, position in enumerate(drawn.positions)}
        drawn.solution = [number_of[position] for position in path]
    return drawn
