"""From a picture to the puzzles that it could show: which reader is asked, and which is believed."""

from dataclasses import replace

from ..core.board import Grid
from ..core.jobs import Job
from ..errors import Problem, PuzzleError
from ..formats.choices import MOST_CHOICES, asking, is_sure
from ..formats.options import ReadOptions
from ..formats.reading import Reading
from ..support.limits import MAX_PICTURED_SIDE
from ..support.messages import gettext
from .blocks.readings import recognise_blocks
from .geometry import area
from .pixels import Picture
from .result import Recognition
from .tiles.readings import find_numbered_tiles, recognise_numbered_tiles, recognise_picture_tiles

SMALLEST_SIDE = 24  # pixels, of a picture
SMALLEST_AREA = 16  # pixels, within the corners
PART_OF_THE_BOARD = 0.75  # tiles with less of a block board's area are only some numbers on its pieces
MOSTLY_LEGIBLE = 0.7  # with this share of legible tiles, an unsure reading as blocks is not offered


def recognise(picture: Picture, options: ReadOptions, goal: Grid | None = None) -> Job[Recognition]:
    """`options.points` are in the picture's own pixels."""
    _check_geometry(options)
    if min(picture.height, picture.width) < SMALLEST_SIDE:
        return Recognition()
    if options.format == "picture-tiles":
        return recognise_picture_tiles(picture, options)
    could_be_tiles = options.format or options.preset != "rush-hour"
    numbers = (yield from find_numbered_tiles(picture, options)) if could_be_tiles else None
    if not numbers:
        return (yield from recognise_blocks(picture, options, goal))
    tiles = recognise_numbered_tiles(numbers, options, goal)
    if options.format or numbers.is_sure:
        return tiles
    blocks = yield from recognise_blocks(picture, options, goal)
    return _likelier(tiles, blocks, numbers.legible_share)


def _check_geometry(options: ReadOptions) -> None:
    if options.points and area(options.points) < SMALLEST_AREA:
        raise PuzzleError(gettext("The corners must go clockwise round the cells, from the top left."))
    size = options.board_size
    if size and (min(size) < 2 or max(size) > MAX_PICTURED_SIDE):
        raise PuzzleError(
            gettext(
                "A board in a picture has from 2 to {limit} cells along each side.", limit=MAX_PICTURED_SIDE
            )
        )


def _likelier(tiles: Recognition, blocks: Recognition, legible_share: float) -> Recognition:
    """Of tiles that are unsure, and blocks in the same picture. Numbered vehicles can pass for tiles."""
    if not (blocks.reading and blocks.corners and tiles.corners and _offered(blocks)):
        return tiles
    are_blocks_sure = is_sure(blocks.reading)
    are_tiles_a_part = area(tiles.corners) < PART_OF_THE_BOARD * area(blocks.corners)
    if are_blocks_sure and are_tiles_a_part:
        return blocks
    if are_blocks_sure or are_tiles_a_part:
        return _offering_both(blocks, tiles)
    return tiles if legible_share >= MOSTLY_LEGIBLE else _offering_both(tiles, blocks)


def _offered(recognition: Recognition) -> list[Reading]:
    """Its valid readings, the likeliest first."""
    reading = recognition.reading
    return list(filter(is_sure, reading.choices or [reading])) if reading else []


def _offering_both(leader: Recognition, rival: Recognition) -> Recognition:
    """The rival's best reading is the last choice."""
    choices = [*_offered(leader)[: MOST_CHOICES - 1], *_offered(rival)[:1]]
    question = Problem(gettext("This could be a board of numbered tiles, or of larger pieces."))
    return replace(leader, reading=asking(choices[0], question, choices))
