"""Where a piece can go on an otherwise empty board, as numbered places."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from sys import getsizeof

from ..core.moves import Metric
from ..core.rules import Anchor, Bits, MoveGenerator
from ..support.caches import SizedCache

PLACE_BYTES = 120

# Generating puzzles asks for the same domains over and over.
_known_domains: SizedCache[tuple["Domain", ...]] = SizedCache(4_000_000)


@dataclass(frozen=True, eq=False)
class Domain:
    """Places are numbered in reading order."""

    generator: MoveGenerator
    anchors: tuple[Anchor, ...]
    place_at: dict[Anchor, int]
    cover: Bits  # every cell that a piece in this domain can come to cover

    def __len__(self) -> int:
        return len(self.anchors)

    def mask(self, place: int) -> Bits:
        return self.generator.footprint << self.anchors[place]

    def steps(self, place: int) -> list[int]:
        """For each of the move generator's directions, the next place; or this one, where the domain ends."""
        return [
            self.place_at.get(self.anchors[place] + stride, place) for _, stride in self.generator.strides
        ]

    def destinations(self, place: int, others: Bits, metric: Metric) -> list[int]:
        """The places that one step, slide or move leads to, among the other pieces' cells."""
        return [self.place_at[anchor] for anchor in self.generator.reach(self.anchors[place], others, metric)]

    def route(self, source: int, target: int, others: Bits, *, in_steps: bool = False) -> str:
        """The path between two places: by the fewest steps if `in_steps`, or else by the fewest slides."""
        home, end = self.anchors[source], self.anchors[target]
        if len(self.generator.strides) == 2:  # along a lane, the places are in order
            (backwards, _), (forwards, _) = self.generator.strides
            return (forwards if target > source else backwards) * abs(target - source)
        for letter, stride in self.generator.strides:
            if home + stride == end:  # most moves are one step
                return letter
        if in_steps and (straight := self.generator.reach(home, others, "slide").get(end)):
            return straight
        return self.generator.routes(home, others, in_steps=in_steps)[end]


def domain_of(generator: MoveGenerator, anchors: Iterable[Anchor]) -> Domain:
    in_order = tuple(sorted(anchors))
    cover = reduce(or_, (generator.footprint << anchor for anchor in in_order), 0)
    return Domain(generator, in_order, {anchor: place for place, anchor in enumerate(in_order)}, cover)


def domain_through(generator: MoveGenerator, home: Anchor) -> Domain:
    """The domain of a piece that has this anchor."""
    known = _known_domains.get(generator) or ()
    for domain in known:
        if home in domain.place_at:
            return domain
    domain = domain_of(generator, [home, *generator.routes(home, 0, in_steps=True)])
    size = PLACE_BYTES * (len(domain) + 8) + 3 * getsizeof(domain.cover)
    _known_domains.keep(generator, (*known, domain), size)
    return domain
