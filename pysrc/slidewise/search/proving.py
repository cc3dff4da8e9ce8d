"""The exact search as a strategy."""

from contextlib import closing
from sys import maxsize

from .engines import open_sweep
from .exact import ExactSearch
from .strategy import Strategy
from .work import TRACING, LimitReached, Progress, Work

# A search of this size is beyond proof if, growing as it does, it fills the memory within a few layers.
JUDGED_AT, LAYERS_AHEAD = 2_000_000, 8


class BreadthFirst(Strategy):
    def run(self) -> Work[None]:
        try:
            forward = open_sweep(self.findings.engine, self.space, self.metric)
            with closing(ExactSearch(forward, self.space.full_goal())) as search:
                yield from self._prove(search)
        finally:
            self.findings.beyond_proof = True

    def _prove(self, search: ExactSearch) -> Work[None]:
        findings = self.findings
        while not (findings.settled or search.exhausted):
            try:
                # It is begun again whenever a shorter solution lets it stop sooner.
                best = findings.best
                with closing(search.run(self.budget, len(best) - 1 if best else maxsize)) as work:
                    while findings.best is best or self.is_finishing:
                        progress = next(work)
                        self.is_finishing = progress.stage == TRACING
                        self._report(search)
                        yield progress
            except StopIteration as end:
                self._report(search)
                if end.value:
                    findings.offer(self.space.moves_along(end.value))
            except LimitReached:
                self._report(search)
                self.bytes_needed = self.budget.bytes + 1
                yield Progress("Searching")
        if not findings.settled:
            findings.disproof = search.disproof()

    def _report(self, search: ExactSearch) -> None:
        self.visited, self.bytes_held = search.visited, search.bytes_held
        self.findings.raise_bound(search.lower_bound)
        sizes = search.forward.sizes[-3:]
        ahead = self.bytes_held * (sizes[-1] / sizes[0]) ** (LAYERS_AHEAD / 2)
        self.findings.beyond_proof = self.visited > JUDGED_AT and ahead > self.budget.bytes
