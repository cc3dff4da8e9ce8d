"""Searches that follow an estimate of the distance to go."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from heapq import heappop, heappush, nsmallest
from random import Random

from ...moves import Metric
from ..plain import MEMO_BYTES, Code, Coder, Memo
from ..proofs import costs
from ..space import Space, State
from ..work import Budget, Progress, Work

ENTRY_BYTES = 110  # of a position's place in the dictionary and the queue


class Guide:
    def __init__(self, space: Space, metric: Metric) -> None:
        self._coder = coder = Coder(space, metric)
        self._entry_bytes = coder.code_bytes + ENTRY_BYTES
        self._start = coder.encode(space.start)
        self._space = space
        self._steps: list[dict[int, Sequence[int]]] = []  # for each demand and crew, from each place
        relevant = 0
        for crew in {crew for demand in space.demands for crew, _ in demand}:
            relevant |= coder.crew_bits(crew)
        memo = Memo(self._steps_to_go, 1 + MEMO_BYTES // self._entry_bytes)
        self._estimate: Callable[[Code], int] = lambda code: memo[code & relevant]

    def _prepare(self, budget: Budget) -> Work[None]:
        for demand in self._space.demands[len(self._steps) :]:
            tracks = ((crew, self._space.crews[crew].track, place) for crew, place in demand)
            self._steps.append({crew: array("H", costs(track, at, "step")) for crew, track, at in tracks})
            if budget.due():
                yield Progress("Looking for any solution")

    def _steps_to_go(self, code: Code) -> int:
        """On an empty board, for the nearest suitable piece of each demand. It is 0 only at the goal."""
        places: dict[int, list[int]] = {}
        for crew, place in self._coder.placements_in(code):
            places.setdefault(crew, []).append(place)
        return sum(
            min([steps[place] for crew, steps in options.items() for place in places[crew]])
            for options in self._steps
        )

    def _path(self, parents: Mapping[Code, Code], end: Code) -> list[State]:
        codes = [end]
        while codes[-1] != self._start:
            codes.append(parents[codes[-1]])
        return [self._coder.decode(code) for code in reversed(codes)]

    def by_novelty(self, budget: Budget, random: Random) -> Work[list[State] | None]:
        """Best first: the most novel position, and of those the nearest to the goal.

        A position is novel if its new placement, or a pair that includes it, has not been seen at its
        distance. That leads out of the dead ends in which the estimate alone gets stuck.
        """
        yield from self._prepare(budget)
        coder, estimate, placements = self._coder, self._estimate, self._coder.placements
        parents = {self._start: self._start}
        companions: dict[tuple[int, int], Code] = {}  # by distance and placement
        # A list for each priority, not an entry for each position: that is quicker to fill and to free.
        waiting = {(0, 0, 0): [self._start]}
        priorities = list(waiting)
        while priorities:
            equals, depth = waiting[priorities[0]], priorities[0][2]
            chosen = random.randrange(len(equals))
            code, equals[chosen] = equals[chosen], equals[-1]
            equals.pop()
            if not equals:
                del waiting[heappop(priorities)]
            for child in coder.neighbours(code):
                if budget.due():
                    budget.hold((len(parents) + len(companions)) * self._entry_bytes)
                    yield Progress("Looking for any solution", len(parents))
                if child in parents:
                    continue
                parents[child] = code
                if not (distance := estimate(child)):
                    return self._path(parents, child)
                placed = child & placements
                key = distance, (placed & ~code).bit_length()
                seen = companions.get(key, 0)
                companions[key] = seen | placed
                staleness = 0 if not seen else 1 if placed & ~seen else 2
                priority = staleness, distance, depth + 1
                if priority not in waiting:
                    waiting[priority] = []
                    heappush(priorities, priority)
                waiting[priority].append(child)
        return None

    def by_beam(self, budget: Budget, width: int, longest: int) -> Work[list[State] | None]:
        """Breadth first, keeping of each layer only the positions that are nearest to the goal."""
        yield from self._prepare(budget)
        parents, beam = {self._start: self._start}, [self._start]
        for _ in range(longest):
            children: dict[Code, Code] = {}
            ranked = []
            for code in beam:
                for child in self._coder.neighbours(code):
                    if budget.due():
                        budget.hold((len(parents) + 2 * len(children)) * self._entry_bytes)
                        yield Progress("Shortening the solution", len(parents))
                    if child not in parents and child not in children:
                        children[child] = code
                        ranked.append((self._estimate(child), hash(child), child))
            best = nsmallest(width, ranked)
            beam = [child for _, _, child in best]
            parents.update((child, children[child]) for child in beam)
            if best and not best[0][0]:
                return self._path(parents, beam[0])
        return None
