"""Lower bounds on the length of a solution, from the pieces' distances on an empty board."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ..core.jobs import Job
from ..core.moves import Metric
from .domains import Domain
from .state_space import Placement, StateSpace
from .strategy import Strategy


def costs(domain: Domain, place: int, metric: Metric) -> Sequence[int]:
    """The cost of going from each place of a domain to this one, on the empty board."""
    if metric == "move":
        return [0 if other == place else 1 for other in range(len(domain))]
    routes = domain.generator.routes(domain.anchors[place], 0, in_steps=metric == "step")
    paths = (routes.get(anchor, "") for anchor in domain.anchors)
    if metric == "step":
        return [len(path) for path in paths]
    return [sum(1 for _ in groupby(path)) for path in paths]  # a slide is a run of one letter


def least_costs(space: StateSpace, metric: Metric) -> Iterable[int]:
    """For each subgoal, the cost of the nearest piece that could meet it.

    No piece meets two, so the sum of these is a lower bound, and so is the sum of any of them.
    """
    for subgoal in space.subgoals:
        yield min(_nearest(space, placement, metric) for placement in subgoal)


def _nearest(space: StateSpace, placement: Placement, metric: Metric) -> int:
    number, place = placement
    piece_class = space.classes[number]
    cost_from = costs(piece_class.domain, place, metric)
    return min(cost_from[space.start[slot]] for slot in piece_class.slots)


class QuickBound(Strategy):
    def run(self) -> Job[None]:
        bound = 0
        for cost in least_costs(self.space, self.metric):
            bound += cost
            self.bounds.raise_bound(bound)
            yield from self.pause()
