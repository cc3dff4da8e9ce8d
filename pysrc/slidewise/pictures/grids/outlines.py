"""Finds the large quadrilaterals in a photo, so that a board seen at a slant can be looked at squarely."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import dist

from ..geometry import Point, area
from ..pixels import Picture
from .lines import IMAGE_SIDE, Gradients, Line, strongest_lines

SHORTEST_SIDE = 0.22 * IMAGE_SIDE
SAME_OUTLINE = 0.04 * IMAGE_SIDE  # by which its corners may differ
OVERHANG = 10  # pixels, by which a corner may lie outside the image
PARALLEL, CROSSING = 0.4, 0.9  # radians: the most between opposite sides, and the least at a corner
MOST_PAIRS, MOST_COMPARED = 90, 200


def outlines(picture: Picture, most: int) -> list[list[Point]]:
    """Those whose sides have most edge along them come first."""
    scale = IMAGE_SIDE / max(picture.height, picture.width)
    height, width = max(8, round(picture.height * scale)), max(8, round(picture.width * scale))
    scored = _scored_outlines(Gradients(picture.cut(picture.corners, height, width)))
    chosen: list[list[Point]] = []
    for _, corners in sorted(scored, reverse=True)[:MOST_COMPARED]:
        is_new = all(max(map(dist, corners, other)) > SAME_OUTLINE for other in chosen)
        if len(chosen) < most and is_new and area(corners):
            chosen.append(corners)
    return [[((x + 0.5) / scale, (y + 0.5) / scale) for x, y in corners] for corners in chosen]


def _scored_outlines(gradients: Gradients) -> Iterator[tuple[float, list[Point]]]:
    lines = strongest_lines(gradients, fewest_votes=SHORTEST_SIDE / 4)
    edge_sums = {line: gradients.edge_along(line).cumsum().tolist() for line in lines}
    for sides in _quadrilaterals(lines, gradients.middle):
        corners = [sides[index - 1].crossing(sides[index]) for index in range(4)]
        if all(_is_in_image(corner, gradients) for corner in corners):
            score = _score(sides, corners, edge_sums)
            if score is not None:
                yield score, _from_top_left(corners)


def _quadrilaterals(lines: Sequence[Line], middle: Point) -> Iterator[tuple[Line, Line, Line, Line]]:
    """The four sides of each, in order round it."""
    opposite_sides = [
        (one, other)
        for one, other in combinations(lines, 2)
        if one.angle_to(other) < PARALLEL and one.gap_to(other, middle) > SHORTEST_SIDE
    ]
    for (a, c), (b, d) in combinations(opposite_sides[:MOST_PAIRS], 2):
        if min(a.angle_to(b), a.angle_to(d), c.angle_to(b), c.angle_to(d)) >= CROSSING:
            yield a, b, c, d


def _is_in_image(point: Point, gradients: Gradients) -> bool:
    x, y = point
    return bool(-OVERHANG < x < gradients.width + OVERHANG and -OVERHANG < y < gradients.height + OVERHANG)


def _score(
    sides: Sequence[Line], corners: Sequence[Point], edge_sums: dict[Line, list[float]]
) -> float | None:
    """Higher for a large outline with edge along all its sides. None if it is too small or too oblong."""
    lengths, edges = [], []
    for index, line in enumerate(sides):
        start, stop = sorted(map(line.position_of, (corners[index], corners[(index + 1) % 4])))
        lengths.append(stop - start)
        edges.append(edge_sums[line][stop] - edge_sums[line][start])
    if min(lengths) <= max(SHORTEST_SIDE, 0.55 * max(lengths)):
        return None
    shares = [edge / length for edge, length in zip(edges, lengths, strict=True)]
    return float((sum(shares) / 4 + min(shares)) * sum(lengths) ** 0.3)


def _from_top_left(corners: list[Point]) -> list[Point]:
    """Clockwise, from the corner that leaves the top and the bottom most nearly level."""
    clockwise = corners if area(corners) else corners[::-1]
    return max((clockwise[first:] + clockwise[:first] for first in range(4)), key=_width_of_top_and_bottom)


def _width_of_top_and_bottom(corners: list[Point]) -> float:
    top_left, top_right, bottom_right, bottom_left = (x for x, _ in corners)
    return top_right - top_left + bottom_right - bottom_left
