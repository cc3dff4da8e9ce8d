"""From a picture to the readings that it could be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.board import EMPTY, WALL, Cell, Grid, fresh_labels
from ..core.draft import Draft
from ..core.jobs import Job
from ..errors import Problem, PuzzleError
from ..formats.choices import MOST_CHOICES, asking, distinct, is_sure, varied
from ..formats.drafting import separate_goal
from ..formats.goals import aim, is_klotski
from ..formats.guess.games import as_klotski
from ..formats.options import ReadOptions
from ..formats.reading import Note, Reading
from ..support.limits import MAX_PICTURED_SIDE
from .aiming import colour_of, exits, targets
from .evidence import Evidence
from .finding import likely_rules, sightings, sized
from .pixels import Picture, area, to_hex
from .seen import Seen
from .tiles.drafts import numbered_tiles, picture_tiles
from .tiling import Box, Tiling, cells_of, tilings

# Scores are log odds. A reading is taken only if it leads each kind of rival by this much.
TILING_LEAD, SIGHTING_LEAD, TARGET_LEAD, EXIT_LEAD = 4.8, 2.0, 3.0, 2.0
FAINTEST, SURE = -1.5, 1.5  # the scores below which a sighting is no board, and is only offered
MOST_SIGHTINGS = 3
SMALLEST_SIDE = 24  # pixels
OUT_OF_REACH = 2.5  # so many leads behind, a rival is not worth offering
# Costs are counted in leads. From UNSURE on a reading is only offered, and from HOPELESS on not even that.
UNUSUAL, UNSURE, HOPELESS = 2.0, 4.0, 9.0


def _start(evidence: Evidence, tiling: Tiling, target: Box | None) -> Reading:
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
    return Reading(
        Draft(tiling.rules, grid, [], "label", None if vehicles else "move", colours=colours), Note(read_as)
    )


def _aimed(evidence: Evidence, tiling: Tiling, options: ReadOptions, goal: Grid | None) -> Iterator[Reading]:
    if tiling.rules == "blocks":
        largest = max(tiling.pieces, key=lambda box: (box[2:] == (2, 2), box[2] * box[3]), default=None)
        start = _start(evidence, tiling, largest)
        if goal:  # whose labels cannot be ours
            yield start.varied("goal from the second file", "matched by shape", goal=goal, match="shape")
        else:
            no_goal = Problem("No piece is clearly the target.", remedies=(separate_goal(),))
            aims = [varied(each, UNUSUAL * (not is_klotski(start.draft.start))) for each in as_klotski(start)]
            yield from aims or [replace(start, faults=[no_goal])]
        return
    found = targets(evidence, tiling.pieces)
    if goal and found:
        yield replace(
            _start(evidence, tiling, found[0][1]).varied(goal=goal),
            cost=UNSURE * (len(found) > 1 and found[1][0] < TARGET_LEAD),
        )
        return
    if options.target or not found:  # by the label that it has in the likeliest reading
        start = _start(evidence, tiling, found[0][1] if found else None)
        yield aim(start, options, options.target)
        return
    for behind, box in found[:3]:
        start = _start(evidence, tiling, box)
        for more, way in [(0.0, options.direction)] if options.direction else exits(evidence, box):
            yield varied(
                aim(varied(start, 0), options.towards(way), "X"),
                behind / TARGET_LEAD + more / EXIT_LEAD,
            )


def _doubtful(found: list[Tiling]) -> frozenset[Cell]:
    """The cells on which the close rivals differ from the best."""
    close = (each for each in found[1:] if found[0].score - each.score < TILING_LEAD)
    return frozenset(
        cell for each in close for box in set(each.pieces) ^ set(found[0].pieces) for cell in cells_of(box)
    )


def _grids(picture: Picture, options: ReadOptions) -> Job[tuple[list[tuple[float, Evidence]], bool]]:
    """Each with how many leads it is behind; and whether the first is surely a board."""
    corners, size = options.points, options.board_size
    if corners and size:
        return [(0, Evidence(picture, corners, size))], True
    if corners:
        found = yield from sized(picture, corners, options.preset)
    else:
        found = [
            each for each in (yield from sightings(picture, size, options.preset)) if each.score > FAINTEST
        ]
    grids = [
        ((found[0].score - each.score) / SIGHTING_LEAD, each.evidence) for each in found[:MOST_SIGHTINGS]
    ]
    return [grid for grid in grids if grid[0] < OUT_OF_REACH], bool(
        found and (corners or found[0].score >= SURE)
    )


def _verdict(readings: Sequence[Reading]) -> Reading | None:
    """The one to take; or else a faulty one, with the cause and whatever choices there are."""
    ranked = sorted(
        (reading for reading in readings if reading.cost < HOPELESS), key=lambda reading: reading.cost
    )
    valid, cause = distinct(ranked), next((reading for reading in ranked if not is_sure(reading)), None)
    if not valid:
        return cause
    first, *others = valid
    if first.cost < UNSURE and all(other.cost >= first.cost + 1 for other in others):
        return first
    choices = tuple(each for each in valid if each.cost < first.cost + (2 if first.cost < UNSURE else UNSURE))
    if cause and first.cost >= UNSURE and cause.cost < UNSURE - 1:
        return replace(cause, choices=choices)
    message = "This can be read in more than one way." if others else "This reading is unsure."
    return asking(first, Problem(message), choices)


def seen(picture: Picture, options: ReadOptions, goal: Grid | None = None) -> Job[Seen]:
    """`options.points` are in the picture's own pixels."""
    if options.points and area(options.points) < 16:
        raise PuzzleError("The corners must go clockwise round the cells, from the top left.")
    if (
        options.board_size
        and not 2 <= min(options.board_size) <= max(options.board_size) <= MAX_PICTURED_SIDE
    ):
        raise PuzzleError(f"A board in a picture has from 2 to {MAX_PICTURED_SIDE} cells along each side.")
    if min(picture.height, picture.width) < SMALLEST_SIDE:
        return Seen()
    if options.format == "picture-tiles":
        return picture_tiles(picture, options)
    if (options.format or options.preset != "rush-hour") and (
        tiles := (yield from numbered_tiles(picture, options, goal))
    ):
        return tiles
    grids, sure = yield from _grids(picture, options)
    if not grids:
        return Seen()
    rules = [options.preset] if options.preset else None
    read = [tilings(each, rules or likely_rules(each.size), floors=5, ways=5) for _, each in grids]
    evidence, best = grids[0][1], read[0][0]
    rivals = [
        (behind + (found[0].score - tiling.score) / TILING_LEAD, grid, tiling)
        for (behind, grid), found in zip(grids, read, strict=True)
        for tiling in found[: MOST_CHOICES + 1]
        if (grid.size, tiling.rules, tiling.pieces) != (evidence.size, best.rules, best.pieces)
    ]
    gaps = evidence.size[0] * evidence.size[1] - sum(len(cells_of(box)) for box in best.pieces)
    has_floor = gaps > (3 if best.rules == "rush-hour" else 0)  # else what was taken for it may be a vehicle
    sure = sure and has_floor and all(behind >= 1 for behind, _, _ in rivals)
    readings = sorted(_aimed(evidence, best, options, goal), key=lambda reading: reading.cost)
    readings = [varied(reading, 0 if sure else max(0, UNSURE - readings[0].cost)) for reading in readings]
    on_grid = [reading for reading in readings if reading.cost < readings[0].cost + OUT_OF_REACH]
    # A rival is only ever offered, even if the best is no valid puzzle.
    least = max(UNSURE, readings[0].cost)
    for behind, grid, tiling in (rival for rival in rivals if rival[0] < OUT_OF_REACH):
        own = [varied(reading, least + behind) for reading in _aimed(grid, tiling, options, goal)]
        readings += own
        on_grid += [min(own, key=lambda reading: reading.cost)] * (grid is evidence)
    on_grid.sort(key=lambda reading: reading.cost)
    verdict = _verdict(readings)
    return Seen(evidence.corners, evidence.size, verdict, _doubtful(read[0]), on_grid[:MOST_CHOICES])
