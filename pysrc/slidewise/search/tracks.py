"""Where one shape can go on an otherwise empty board."""

from dataclasses import dataclass
from functools import lru_cache

from ..board import SHIFTS, Cell, Piece
from ..puzzle import Puzzle

DIRECTIONS = "UDLR"
Bits = int  # a set of cells


@dataclass(frozen=True, eq=False)
class Track:
    """Places are numbered in reading order of their corners."""

    shape: tuple[Cell, ...]
    corners: tuple[Cell, ...]
    place_at: dict[Cell, int]
    masks: tuple[Bits, ...]  # a cell's bit is row * width + column
    # For each place, the place one cell up, down, left and right; itself if there is none.
    steps: tuple[tuple[int, ...], ...]
    cover: Bits


def track_of(puzzle: Puzzle, piece: Piece) -> Track:
    board = puzzle.start
    barred = board.walls if piece.label in puzzle.named or not board.gates else board.walls | board.gates
    key = (board.height, board.width, barred, piece.shape, puzzle.directions(piece))
    known = _tracks_by_corner(*key)
    if piece.corner not in known:
        track = _lay_track(*key, piece.corner)
        known.update(dict.fromkeys(track.corners, track))
    return known[piece.corner]


@lru_cache(maxsize=2048)
def _tracks_by_corner(*_key: object) -> dict[Cell, Track]:
    """A shared, lazily filled index: generating puzzles asks for the same tracks over and over."""
    return {}


def _lay_track(
    height: int, width: int, barred: frozenset[Cell], shape: tuple[Cell, ...], directions: str, home: Cell
) -> Track:
    last_top, last_left = height - 1 - shape[-1][0], width - 1 - max(col for _, col in shape)
    stamp = sum(1 << row * width + col for row, col in shape)
    forbidden = sum(1 << row * width + col for row, col in barred)
    queue, reached = [home], {home}
    for top, left in queue:
        for letter in directions:
            row, col = corner = top + SHIFTS[letter][0], left + SHIFTS[letter][1]
            inside = 0 <= row <= last_top and 0 <= col <= last_left
            if inside and corner not in reached and not stamp << row * width + col & forbidden:
                reached.add(corner)
                queue.append(corner)

    corners = tuple(sorted(queue))
    place_at = {corner: place for place, corner in enumerate(corners)}
    masks = tuple(stamp << row * width + col for row, col in corners)
    shifts = [SHIFTS[letter] for letter in DIRECTIONS]
    steps = tuple(
        tuple(place_at.get((row + down, col + right), place) for down, right in shifts)
        for place, (row, col) in enumerate(corners)
    )
    cover = 0
    for mask in masks:
        cover |= mask
    return Track(shape, corners, place_at, masks, steps, cover)


def destinations(track: Track, place: int, others: Bits, metric: str) -> list[int]:
    """The places that a piece reaches in one step, slide or move, among the other pieces' cells."""
    masks, steps = track.masks, track.steps
    if metric == "step":
        return [to for to in steps[place] if to != place and not masks[to] & others]
    if metric == "slide":
        return [to for direction in range(4) for to in slide(track, place, direction, others)]
    queue, seen = [place], {place}
    for at in queue:
        for to in steps[at]:
            if to not in seen and not masks[to] & others:
                seen.add(to)
                queue.append(to)
    return queue[1:]


def slide(track: Track, place: int, direction: int, others: Bits) -> list[int]:
    passed = []
    while (to := track.steps[place][direction]) != place and not track.masks[to] & others:
        passed.append(place := to)
    return passed


def route(track: Track, source: int, target: int, others: Bits) -> str:
    """The path between two places that has the fewest straight stretches."""
    paths = {source: ""}
    queue = [source]
    for at in queue:
        for direction, letter in enumerate(DIRECTIONS):
            for distance, to in enumerate(slide(track, at, direction, others), 1):
                if to == target:
                    return paths[at] + letter * distance
                if to not in paths:
                    paths[to] = paths[at] + letter * distance
                    queue.append(to)
    raise ValueError("no route joins these places")
