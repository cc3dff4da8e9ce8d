"""Writes the tables by which the kernels judge positions."""

from array import array
from random import Random
from typing import NamedTuple

from ...core.jobs import Job
from ...core.moves import Metric
from ...wasm.hosts import packed
from ..kernels.blocking_cost import ONE, SCORE_BITS, Heuristic, PieceClass, Subgoal, Target
from ..kernels.novelty import MOST_SET_WORDS, Novelty
from ..lower_bounds import costs
from ..state_space import Placement, StateSpace
from .rounds import Workspace

MOST_ROWS = 1024
MOST_JUDGEMENTS = 4_000_000
MOST_NOVELTY_WORDS = 1 << 21


class Parameters(NamedTuple):
    """Results swing with the constants of blocking cost, so each round draws its own from these ranges."""

    fade: tuple[float, float]
    spread: tuple[float, float]
    noise: tuple[float, float]
    bulk_power: tuple[float, float]


def power_of_two(least: int) -> int:
    return 1 << max(0, least - 1).bit_length()


def affordable(space: StateSpace, metric: Metric) -> Metric:
    """Steps, where judging all the longer moves of one position would outlast a slice."""
    return metric if space.most_neighbours(metric) * len(space.subgoals) <= MOST_JUDGEMENTS else "step"


def _subgoals(workspace: Workspace) -> list[frozenset[Placement]]:
    """The largest pieces first: they are the hardest to move past others that are home."""
    space = workspace.owner.space
    return sorted(space.subgoals, key=lambda subgoal: -len(space.classes[min(subgoal)[0]].kind.shape))


def write_heuristic(workspace: Workspace, parameters: Parameters, random: Random) -> Job[int]:
    """Gives the number of places that a lead can have."""
    space, subgoals = workspace.owner.space, _subgoals(workspace)
    first_subgoal = workspace.take(len(subgoals) * Subgoal.SIZE)
    targets, rows = [b"" for _ in space.classes], 0
    for number, subgoal in enumerate(subgoals):
        for taker, place in subgoal:
            domain = space.classes[taker].domain
            distances = 2 * workspace.holding(array("I", costs(domain, place, "step")).tobytes())
            targets[taker] += Target.packed(
                subgoal=first_subgoal + number * Subgoal.SIZE, distances=distances, first_row=rows
            )
            rows += len(domain)
            yield from workspace.owner.pause()

    power, largest = (
        random.uniform(*parameters.bulk_power),
        max(len(piece_class.kind.shape) for piece_class in space.classes),
    )
    anchors = {domain: workspace.holding(packed(*domain.anchors)) for domain in dict.fromkeys(space.domains)}
    classes, placements = [], 0
    for piece_class, own_targets in zip(space.classes, targets, strict=True):
        offsets = [row * space.rules.row_bits + col for row, col in piece_class.kind.shape]
        cells, first_target = workspace.holding(packed(*offsets)), workspace.holding(own_targets)
        bulk = round(ONE * (len(offsets) / largest) ** power)
        classes.append(
            PieceClass.packed(
                anchors=anchors[piece_class.domain],
                cells=cells,
                cells_end=cells + len(offsets),
                bulk=bulk,
                first_placement=placements,
                targets=first_target,
                targets_end=first_target + len(own_targets) // 8,
            )
        )
        placements += len(piece_class.domain)

    set_words = min(MOST_SET_WORDS, power_of_two(placements // 64 + 1))
    set_count = min(
        power_of_two(rows * placements),
        power_of_two(min(MOST_NOVELTY_WORDS, workspace.spare_words // 8) // set_words),
    )
    workspace.set(
        Novelty,
        sets=workspace.take(set_count * set_words),
        set_count=set_count,
        set_words=set_words,
        placements=placements,
    )
    row_count, row_size = min(power_of_two(rows), MOST_ROWS), space.rules.bit_count + 1
    workspace.set(
        Heuristic,
        classes=workspace.holding(b"".join(classes)),
        subgoals=first_subgoal,
        subgoals_end=first_subgoal + len(subgoals) * Subgoal.SIZE,
        row_cells=space.rules.row_bits,
        cell_count=space.rules.bit_count,
        rows=2 * workspace.take(row_count * row_size // 2 + 1),
        row_count=row_count,
        row_size=row_size,
        fade=round(ONE * random.uniform(*parameters.fade)),
        spread=round(ONE * random.uniform(*parameters.spread)),
        noise=round(random.uniform(*parameters.noise) * (1 << SCORE_BITS)),
        seed=random.getrandbits(62),
    )
    return rows
