"""Writes the tables by which the kernels judge positions."""

from array import array
from random import Random
from typing import NamedTuple

from ...core.jobs import Job
from ...core.moves import Metric
from ...wasm.hosts import packed
from ..kernels.blocking_cost import ONE, SCORE_BITS, Heuristic, Option, PieceClass, Subgoal
from ..kernels.novelty import MOST_SET_WORDS, Novelty
from ..lower_bounds import costs
from ..state_space import Placement, StateSpace
from .rounds import Workspace

MOST_WEIGHT_MAPS = 1024
MOST_JUDGEMENTS = 4_000_000
MOST_NOVELTY_WORDS = 1 << 21


class Parameters(NamedTuple):
    """Results vary widely with the blocking cost's constants, so each round draws them from these ranges."""

    fade: tuple[float, float]
    spread: tuple[float, float]
    noise: tuple[float, float]
    bulk_power: tuple[float, float]


def power_of_two(least: int) -> int:
    """The smallest that is at least so large."""
    return 1 << max(0, least - 1).bit_length()


def affordable(space: StateSpace, metric: Metric) -> Metric:
    """That metric; or steps, if judging all its moves from one position would take longer than a slice."""
    return metric if space.most_neighbours(metric) * len(space.subgoals) <= MOST_JUDGEMENTS else "step"


def _subgoals(workspace: Workspace) -> list[frozenset[Placement]]:
    """The largest pieces first: they are the hardest to move past others that are already in place."""
    space = workspace.owner.space
    return sorted(space.subgoals, key=lambda subgoal: -len(space.classes[min(subgoal)[0]].kind.shape))


def write_heuristic(workspace: Workspace, parameters: Parameters, random: Random) -> Job[int]:
    """Returns how many lead numbers there are (see `kernels/blocking_cost.py`)."""
    rules = workspace.owner.space.rules
    subgoals = _subgoals(workspace)
    first_subgoal = workspace.take(len(subgoals) * Subgoal.SIZE)
    options, leads = yield from _pack_options(workspace, subgoals, first_subgoal)
    classes = _pack_classes(workspace, options, bulk_power=random.uniform(*parameters.bulk_power))
    _write_novelty(workspace, leads)
    map_count = min(power_of_two(leads), MOST_WEIGHT_MAPS)
    map_size = rules.bit_count + 1  # in halves, with its header
    workspace.set(
        Heuristic,
        classes=workspace.store(classes),
        subgoals=first_subgoal,
        subgoals_end=first_subgoal + len(subgoals) * Subgoal.SIZE,
        row_cells=rules.row_bits,
        cell_count=rules.bit_count,
        maps=2 * workspace.take(map_count * map_size // 2 + 1),
        map_count=map_count,
        map_size=map_size,
        fade=round(ONE * random.uniform(*parameters.fade)),
        spread=round(ONE * random.uniform(*parameters.spread)),
        noise=round(random.uniform(*parameters.noise) * (1 << SCORE_BITS)),
        seed=random.getrandbits(62),
    )
    return leads


def _pack_options(
    workspace: Workspace, subgoals: list[frozenset[Placement]], first_subgoal: int
) -> Job[tuple[list[bytes], int]]:
    """The Option records of each piece class, and how many lead numbers they use."""
    space = workspace.owner.space
    options = [b"" for _ in space.classes]
    leads = 0
    for number, subgoal in enumerate(subgoals):
        for piece_class, place in subgoal:
            domain = space.classes[piece_class].domain
            distances = workspace.store(array("I", costs(domain, place, "step")).tobytes())
            options[piece_class] += Option.packed(
                subgoal=first_subgoal + number * Subgoal.SIZE, distances=2 * distances, first_lead=leads
            )
            leads += len(domain)
            yield from workspace.owner.pause()
    return options, leads


def _pack_classes(workspace: Workspace, options: list[bytes], bulk_power: float) -> bytes:
    """The PieceClass records. The lists that they point to are stored in the workspace."""
    space = workspace.owner.space
    largest = max(len(piece_class.kind.shape) for piece_class in space.classes)
    anchors = {domain: workspace.store(packed(*domain.anchors)) for domain in dict.fromkeys(space.domains)}
    records = []
    placements = 0
    for piece_class, own_options in zip(space.classes, options, strict=True):
        offsets = [row * space.rules.row_bits + col for row, col in piece_class.kind.shape]
        cells = workspace.store(packed(*offsets))
        first_option = workspace.store(own_options)
        record = PieceClass.packed(
            anchors=anchors[piece_class.domain],
            cells=cells,
            cells_end=cells + len(offsets),
            bulk=round(ONE * (len(offsets) / largest) ** bulk_power),
            first_placement=placements,
            options=first_option,
            options_end=first_option + len(own_options) // 8,
        )
        records.append(record)
        placements += len(piece_class.domain)
    return b"".join(records)


def _write_novelty(workspace: Workspace, leads: int) -> None:
    placements = sum(len(piece_class.domain) for piece_class in workspace.owner.space.classes)
    set_words = min(MOST_SET_WORDS, power_of_two(placements // 64 + 1))
    most_words = min(MOST_NOVELTY_WORDS, workspace.spare_words // 8)
    set_count = power_of_two(min(leads * placements, most_words // set_words))
    workspace.set(
        Novelty,
        sets=workspace.take(set_count * set_words),
        set_count=set_count,
        set_words=set_words,
        placements=placements,
    )
