"""How far the goal is at least, judging by the pieces' ways on an empty board."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ..moves import Metric
from .space import Space
from .strategy import Strategy
from .tracks import Track
from .work import Work


def costs(track: Track, place: int, metric: Metric) -> Sequence[int]:
    """From each place of a track to this one, on the empty board."""
    if metric == "move":
        return [int(other != place) for other in range(len(track))]
    paths = track.gait.routes(track.anchors[place], 0, in_steps=metric == "step")
    routes = (paths.get(anchor, "") for anchor in track.anchors)
    if metric == "step":
        return [len(path) for path in routes]
    return [sum(1 for _ in groupby(path)) for path in routes]


def least_costs(space: Space, metric: Metric) -> Iterable[int]:
    """Each demand needs a piece of its own, which comes at least as far as the nearest must.

    So the sum of these is a lower bound, and so is the sum of as many as there is time for.
    """
    for demand in space.demands:
        options = ((space.crews[crew], place) for crew, place in demand)
        yield min(
            min(
                map(
                    costs(crew.track, place, metric).__getitem__,
                    space.start[crew.slots.start : crew.slots.stop],
                )
            )
            for crew, place in options
        )


class QuickBound(Strategy):
    def run(self) -> Work[None]:
        bound = 0
        for cost in least_costs(self.space, self.metric):
            self.findings.raise_bound(bound := bound + cost)
            yield from self.pause()
