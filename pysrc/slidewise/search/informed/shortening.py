"""Two ways to shorten a path: leave moves out, and bridge stretches of it with exact searches."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import pairwise

from ...moves import Metric
from ..engines import Engine, open_sweep
from ..exact import ExactSearch
from ..space import Space, State
from ..work import Budget, Progress, Work, staged

STAGE = "Shortening the solution"
Plan = list[tuple[int, int]]  # for each move, a piece's slot at the start, and the place it goes to


def _plan_of(space: Space, path: Sequence[State]) -> Plan:
    slot_at = {placement: slot for slot, placement in enumerate(zip(space.crew_at, path[0], strict=True))}
    plan = []
    for before, after in pairwise(path):
        crew, source, target = space.change(before, after)
        slot_at[crew, target] = slot_at.pop((crew, source))
        plan.append((slot_at[crew, target], target))
    return plan


def _follow(space: Space, metric: Metric, places: list[int], plan: Plan) -> Iterator[tuple[int, int]]:
    """Make, on `places`, each move of the plan that is possible when its turn comes."""
    occupied = space.occupied(places)
    for slot, target in plan:
        track = space.tracks[slot]
        others = occupied ^ track.mask(places[slot])
        if not track.mask(target) & others and target in track.destinations(places[slot], others, metric):
            places[slot], occupied = target, others | track.mask(target)
            yield slot, target


def _variants(plan: Plan, at: int) -> Iterator[Plan]:
    """The plan from one move on: without that move, and with its piece's next move brought forward."""
    rest = plan[at + 1 :]
    yield rest
    later = next((index for index, (slot, _) in enumerate(rest) if slot == plan[at][0]), None)
    if later is not None:
        yield [rest[later], *rest[:later], *rest[later + 1 :]]


def without_detours(space: Space, metric: Metric, path: list[State], budget: Budget) -> Work[list[State]]:
    """Drop each move, and all that then become impossible, wherever the rest still reaches the goal."""
    plan, places, at = _plan_of(space, path), list(path[0]), 0
    while at < len(plan):
        if budget.due():
            yield Progress(STAGE)
        for variant in _variants(plan, at):
            end = list(places)
            made = list(_follow(space, metric, end, variant))
            if space.is_goal(end):
                plan[at:] = made
                break
        else:
            places[plan[at][0]] = plan[at][1]
            at += 1
    places = list(path[0])
    return [path[0], *(space.in_order(places) for _ in _follow(space, metric, places, plan))]


def bridged(
    space: Space, metric: Metric, engine: Engine, path: list[State], span: int, most: int, budget: Budget
) -> Work[bool]:
    """Replace, in `path` itself, each stretch of `span` moves that an exact search can beat.

    A search gives up after `most` positions. Tells whether at least half of them finished.
    """
    at, finished = 0, []
    while at < len(path) - 2:
        stop = min(at + span, len(path) - 1)
        end = space.full_goal() if stop == len(path) - 1 else path[stop]
        with closing(ExactSearch(open_sweep(engine, space, metric, path[at]), end)) as search:
            shorter = yield from staged(STAGE, search.run(budget, longest=stop - at - 1, most=most))
            finished.append(search.visited <= most)
        if shorter:
            path[at : stop + 1] = shorter
        elif stop == len(path) - 1 and finished[-1]:
            break
        else:
            at += max(1, span // 3)
    return 2 * sum(finished) >= len(finished)
