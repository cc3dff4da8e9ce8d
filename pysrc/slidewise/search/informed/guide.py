"""Writes the tables by which the kernels judge positions."""

from array import array
from random import Random
from typing import NamedTuple

from ...moves import Metric
from ...wasm.hosts import packed
from ..estimates import costs
from ..kernels.novelty import MOST_SET_WORDS, Novelty
from ..kernels.pressure import ONE, SCORE_BITS, Aim, Crew, Demand, Guide
from ..space import Placement, Space
from ..work import Work
from .rounds import Bench

MOST_ROWS = 1024
MOST_JUDGEMENTS = 4_000_000
MOST_NOVELTY_WORDS = 1 << 21


class Taste(NamedTuple):
    """Results swing with the constants of pressure, so each round draws its own from these ranges."""

    fade: tuple[float, float]
    spread: tuple[float, float]
    noise: tuple[float, float]
    heft_power: tuple[float, float]


def power_of_two(least: int) -> int:
    return 1 << max(0, least - 1).bit_length()


def affordable(space: Space, metric: Metric) -> Metric:
    """Steps, where judging all the longer moves of one position would outlast a slice."""
    return metric if space.most_neighbours(metric) * len(space.demands) <= MOST_JUDGEMENTS else "step"


def _demands(bench: Bench) -> list[frozenset[Placement]]:
    """The largest pieces first: they are the hardest to move past others that are home."""
    space = bench.owner.space
    return sorted(space.demands, key=lambda demand: -len(space.crews[min(demand)[0]].kind.shape))


def write_guide(bench: Bench, taste: Taste, random: Random) -> Work[int]:
    """Gives the number of places that a lead can have."""
    space, demands = bench.owner.space, _demands(bench)
    first_demand = bench.take(len(demands) * Demand.SIZE)
    aims, rows = [b"" for _ in space.crews], 0
    for number, demand in enumerate(demands):
        for taker, place in demand:
            track = space.crews[taker].track
            distances = 2 * bench.holding(array("I", costs(track, place, "step")).tobytes())
            aims[taker] += Aim.packed(
                demand=first_demand + number * Demand.SIZE, distances=distances, first_row=rows
            )
            rows += len(track)
            yield from bench.owner.pause()

    power, largest = random.uniform(*taste.heft_power), max(len(crew.kind.shape) for crew in space.crews)
    anchors = {track: bench.holding(packed(*track.anchors)) for track in dict.fromkeys(space.tracks)}
    crews, placements = [], 0
    for crew, own_aims in zip(space.crews, aims, strict=True):
        offsets = [row * space.rules.row_bits + col for row, col in crew.kind.shape]
        cells, first_aim = bench.holding(packed(*offsets)), bench.holding(own_aims)
        heft = round(ONE * (len(offsets) / largest) ** power)
        crews.append(
            Crew.packed(
                anchors=anchors[crew.track],
                cells=cells,
                cells_end=cells + len(offsets),
                heft=heft,
                first_placement=placements,
                aims=first_aim,
                aims_end=first_aim + len(own_aims) // 8,
            )
        )
        placements += len(crew.track)

    set_words = min(MOST_SET_WORDS, power_of_two(placements // 64 + 1))
    set_count = min(
        power_of_two(rows * placements),
        power_of_two(min(MOST_NOVELTY_WORDS, bench.spare_words // 8) // set_words),
    )
    bench.set(
        Novelty,
        sets=bench.take(set_count * set_words),
        set_count=set_count,
        set_words=set_words,
        placements=placements,
    )
    row_count, row_size = min(power_of_two(rows), MOST_ROWS), space.rules.bit_count + 1
    bench.set(
        Guide,
        crews=bench.holding(b"".join(crews)),
        demands=first_demand,
        demands_end=first_demand + len(demands) * Demand.SIZE,
        row_cells=space.rules.row_bits,
        cell_count=space.rules.bit_count,
        rows=2 * bench.take(row_count * row_size // 2 + 1),
        row_count=row_count,
        row_size=row_size,
        fade=round(ONE * random.uniform(*taste.fade)),
        spread=round(ONE * random.uniform(*taste.spread)),
        noise=round(random.uniform(*taste.noise) * (1 << SCORE_BITS)),
        seed=random.getrandbits(62),
    )
    return rows
