"""From a picture to the drafts that it could be, for the same judge as a text's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..board import EMPTY, WALL, Cell, fresh_labels
from ..draft import Draft
from ..errors import Problem, PuzzleError
from ..formats.games import aim, as_klotski
from ..formats.judge import MOST_CHOICES, UNSURE, Proposal, doubted, judged
from ..formats.source import Options
from ..limits import MAX_PICTURED_SIDE
from .aiming import colour_of, exits, targets
from .evidence import Evidence
from .finding import likely_rules, sightings, sized
from .pixels import Corners, Picture, area, to_hex
from .tiling import Box, Tiling, cells_of, tilings

# Scores are log odds. A rival that is this much less likely is a whole unit of doubt behind.
TILING_UNIT, SIGHTING_UNIT, TARGET_UNIT = 5.0, 4.0, 3.0
FAINTEST, SURE = -7.0, 0.0  # the scores of a sighting below which it is no board, and is only offered
MOST_SIGHTINGS = 3


@dataclass
class Seen:
    """What a picture was taken for. With no `draft`, no board was found."""

    corners: Corners | None = None
    size: Cell | None = None
    draft: Draft | None = None
    doubtful: frozenset[Cell] = frozenset()
    on_grid: Sequence[
        Draft
    ] = ()  # the likeliest readings of these very corners, to be shown over the picture


def _start(evidence: Evidence, tiling: Tiling, target: Box | None) -> Draft:
    rows, cols = evidence.size
    vehicles, labels = tiling.rules == "rush-hour", fresh_labels("X")
    grid, colours = [[EMPTY] * cols for _ in range(rows)], {}
    for box in tiling.pieces:
        label = WALL if vehicles and box[2:] == (1, 1) else "X" if box == target else next(labels)
        if label != WALL:
            colours[label] = to_hex(colour_of(evidence, box))
        for row, col in cells_of(box):
            grid[row][col] = label
    read_as = f"a picture of {'Rush Hour' if vehicles else 'blocks'}"
    return Draft(
        tiling.rules, grid, [], "label", None if vehicles else "move", read_as=read_as, colours=colours
    )


def _aimed(evidence: Evidence, tiling: Tiling, options: Options) -> Iterator[Draft]:
    if tiling.rules == "blocks":
        largest = max(tiling.pieces, key=lambda box: (box[2:] == (2, 2), box[2] * box[3]), default=None)
        start = _start(evidence, tiling, largest)
        yield from list(as_klotski(start)) or [
            replace(start, faults=[Problem("No piece is clearly the target.")])
        ]
        return
    found = targets(evidence, tiling.pieces)
    if options.target:  # by the label that it has in the likeliest reading
        start = _start(evidence, tiling, found[0][1] if found else None)
        yield aim(start, options, options.target)
        return
    for behind, box in found[:3]:
        start = _start(evidence, tiling, box)
        for more, way in [(0.0, options.exit)] if options.exit else exits(evidence, box):
            yield doubted(
                aim(doubted(start, 0), replace(options, exit=way), "X"), behind / TARGET_UNIT + more / 2
            )


def _proposals(evidence: Evidence, found: list[Tiling], doubt: float, options: Options) -> Iterator[Proposal]:
    for tiling in found[: 2 * MOST_CHOICES]:
        own = doubt + (found[0].score - tiling.score) / TILING_UNIT

        def drafts(tiling: Tiling = tiling, own: float = own) -> Iterator[Draft]:
            return (doubted(draft, own) for draft in _aimed(evidence, tiling, options))

        yield Proposal(own, drafts)


def _doubtful(found: list[Tiling]) -> frozenset[Cell]:
    """The cells on which the close rivals differ from the best."""
    close = (each for each in found[1:] if found[0].score - each.score < TILING_UNIT)
    return frozenset(
        cell for each in close for box in set(each.pieces) ^ set(found[0].pieces) for cell in cells_of(box)
    )


def _likeliest(proposals: list[Proposal]) -> list[Draft]:
    """With or without a goal: the user can add one."""
    drafts = [draft for proposal in proposals[:MOST_CHOICES] for draft in proposal.drafts()]
    best = min(
        (draft for draft in drafts if draft.start == drafts[0].start),
        key=lambda draft: draft.doubt,
        default=None,
    )
    rivals = sorted((draft for draft in drafts if draft is not best), key=lambda draft: draft.doubt)
    return [best, *(draft for draft in rivals if draft.doubt < best.doubt + 2)][:MOST_CHOICES] if best else []


def _grids(picture: Picture, options: Options) -> list[tuple[float, Evidence]]:
    """Each with its doubt, the likeliest first."""
    corners, size = options.corners, options.size
    if corners and size:
        return [(0, Evidence(picture, corners, size))]
    if corners:
        found = sized(picture, corners, options.rules)
    elif not (found := [each for each in sightings(picture, size, options.rules) if each.score > FAINTEST]):
        return []
    distinct = [found[0]]
    for each in found:
        if all(
            (each.evidence.size, each.tiling.pieces) != (other.evidence.size, other.tiling.pieces)
            for other in distinct
        ):
            distinct.append(each)
    unsure = UNSURE * (found[0].score < SURE)
    return [
        (unsure + (found[0].score - each.score) / SIGHTING_UNIT, each.evidence)
        for each in distinct[:MOST_SIGHTINGS]
    ]


def seen(picture: Picture, options: Options) -> Seen:
    """`options.corners` are in the picture's own pixels."""
    if options.corners and area(options.corners) < 16:
        raise PuzzleError("The corners must go clockwise round the cells, from the top left.")
    if options.size and not 2 <= min(options.size) <= max(options.size) <= MAX_PICTURED_SIDE:
        raise PuzzleError(f"A board in a picture has from 2 to {MAX_PICTURED_SIDE} cells along each side.")
    grids = _grids(picture, options)
    proposals, result = list[Proposal](), Seen()
    for doubt, evidence in grids:
        if doubt < grids[0][0] + 2:
            rules = [options.rules] if options.rules else likely_rules(evidence.size)
            found = tilings(evidence, rules, floors=5, ways=5)
            proposals += _proposals(evidence, found, doubt, options)
            if not result.size:
                result = Seen(evidence.corners, evidence.size, None, _doubtful(found), _likeliest(proposals))
    result.draft = judged(proposals)
    return result
