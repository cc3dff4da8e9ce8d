"""Searches that follow an estimate of the distance to go."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush, nsmallest
from random import Random

from ...moves import Metric
from ..plain import Code, Coder, Memo
from ..proofs import distances
from ..tables import Position, Tables
from ..work import Budget, Progress, Work

ENTRY_BYTES = 110  # of a position's place in the dictionary and the queue
MEMO_SIZE = 20_000


class Guide:
    def __init__(self, tables: Tables, metric: Metric) -> None:
        self._coder = coder = Coder(tables, metric)
        self._entry_bytes = coder.code_bytes + ENTRY_BYTES
        self._start = coder.encode(tables.start)
        self._demands = [
            (
                coder.kind_bits(kind),
                coder.bit((kind, 0)).bit_length(),
                distances(tables.kinds[kind].track, place, "step"),
            )
            for kind, place in tables.demands
        ]
        relevant = 0
        for bits, _, _ in self._demands:
            relevant |= bits
        memo = Memo(self._steps_to_go, MEMO_SIZE)
        self._estimate: Callable[[Code], int] = lambda code: memo[code & relevant]

    def _steps_to_go(self, code: Code) -> int:
        """On an empty board, for the nearest suitable piece of each demand. It is 0 only at the goal."""
        total = 0
        for bits, first, steps in self._demands:
            left = code & bits
            nearest = steps[left.bit_length() - first]
            while left := left ^ 1 << left.bit_length() - 1:
                nearest = min(nearest, steps[left.bit_length() - first])
            total += nearest
        return total

    def _path(self, parents: Mapping[Code, Code], end: Code) -> list[Position]:
        codes = [end]
        while codes[-1] != self._start:
            codes.append(parents[codes[-1]])
        return [self._coder.decode(code) for code in reversed(codes)]

    def by_novelty(self, budget: Budget, random: Random) -> Work[list[Position] | None]:
        """Best first: the most novel position, and of those the nearest to the goal.

        A position is novel if its new placement, or a pair that includes it, has not been seen at its
        distance. That leads out of the dead ends in which the estimate alone gets stuck.
        """
        coder, estimate, placements = self._coder, self._estimate, self._coder.placements
        parents = {self._start: self._start}
        companions: dict[tuple[int, int], Code] = {}  # by distance and placement
        # A list for each priority, not an entry for each position: that is quicker to fill and to free.
        waiting = {(0, 0, 0): [self._start]}
        priorities = list(waiting)
        while priorities:
            if budget.due():
                budget.hold((len(parents) + len(companions)) * self._entry_bytes)
                yield Progress("Looking for any solution", len(parents))
            equals, depth = waiting[priorities[0]], priorities[0][2]
            chosen = random.randrange(len(equals))
            code, equals[chosen] = equals[chosen], equals[-1]
            equals.pop()
            if not equals:
                del waiting[heappop(priorities)]
            for child in coder.expand([code]):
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

    def by_beam(self, budget: Budget, width: int, longest: int) -> Work[list[Position] | None]:
        """Breadth first, keeping of each layer only the positions that are nearest to the goal."""
        parents, beam = {self._start: self._start}, [self._start]
        for _ in range(longest):
            children: dict[Code, Code] = {}
            ranked = []
            for code in beam:
                if budget.due():
                    budget.hold((len(parents) + 2 * len(children)) * self._entry_bytes)
                    yield Progress("Shortening the solution", len(parents))
                for child in self._coder.expand([code]):
                    if child not in parents and child not in children:
                        children[child] = code
                        ranked.append((self._estimate(child), hash(child), child))
            best = nsmallest(width, ranked)
            beam = [child for _, _, child in best]
            parents.update((child, children[child]) for child in beam)
            if best and not best[0][0]:
                return self._path(parents, beam[0])
        return None
