"""Paints boards as games, diagrams and cameras show them, in a style that a seed picks."""

import colorsys
from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tests.support import naive
from tests.support.puzzles import grid_of, scatter

CELL = 64


def random_jam(random, side=6, walls=0):
    """Rush Hour with its exit on the right."""
    lane, left = max(2, (side - 1) // 2) if side > 4 else 1, random.randrange(side - 3)
    state = {"X": frozenset({(lane, left), (lane, left + 1)})}
    shapes = {}
    for number in range(random.randint(side * side // 5, side * side * 2 // 5)):
        cells = [(0, at) for at in range(random.choice([2, 2, 2, 3]))]
        shapes[f"c{number}"] = cells if random.random() < 0.5 else [cell[::-1] for cell in cells]
    shapes |= {f"@{number}": [(0, 0)] for number in range(walls)}
    state |= scatter(random, side, side, shapes, state["X"])
    state = {
        label: cells for label, cells in state.items() if label == "X" or {row for row, _ in cells} != {lane}
    }
    start = [[label[0] if label[0] == "@" else label for label in row] for row in grid_of(side, side, state)]
    goal = grid_of(side, side, {"X": {(lane, side - 2), (lane, side - 1)}})
    return {"rules": "rush-hour", "start": start, "goal": goal}


def random_klotski(random):
    while True:
        top, left = random.randrange(2), random.randrange(3)
        grid = {(top + row, left + col): "X" for row in (0, 1) for col in (0, 1)}
        for label in "ABCDEFGHI":
            down, right = random.choice([(0, 1), (1, 0), (1, 0)]) if label < "F" else (0, 0)
            places = [(row, col) for row in range(5 - down) for col in range(4 - right)]
            if free := [
                (r, c) for r, c in places if (r, c) not in grid and (r + down, c + right) not in grid
            ]:
                row, col = random.choice(free)
                grid |= {(row, col): label, (row + down, col + right): label}
        if len(grid) == 18:
            start = ["".join(grid.get((row, col), ".") for col in range(4)) for row in range(5)]
            return {"rules": "blocks", "match": "label", "start": start, "goal": ["...."] * 3 + [".XX."] * 2}


def random_blocks(random):
    """A start of rectangles, with one 2×2, on a board that is not Klotski's."""
    rows, cols = random.choice([(4, 4), (5, 5), (6, 4), (4, 6), (6, 5), (5, 6), (6, 6), (4, 5), (7, 6)])
    sizes = [
        (2, 2),
        *random.choices([(1, 2), (2, 1), (1, 3), (3, 1), (2, 3)], [8, 8, 1, 1, 0.5], k=rows * cols // 5),
    ]
    sizes += [(1, 1)] * (rows * cols - sum(height * width for height, width in sizes) - random.randint(1, 4))
    shapes = {f"b{at}" if at else "X": list(np.ndindex(size)) for at, size in enumerate(sizes)}
    return {"rules": "blocks", "start": grid_of(rows, cols, scatter(random, rows, cols, shapes, frozenset()))}


def _colour(hue, saturation, value):
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue % 1, saturation, value))


def _shaded(colour, factor):
    return tuple(min(255, round(part * factor)) for part in colour)


def _blotches(random, size, grain, strength):
    noise = np.random.default_rng(random.getrandbits(32)).normal(
        0, strength, (size[1] // grain[1] + 2, size[0] // grain[0] + 2)
    )
    return np.asarray(Image.fromarray(noise.astype(np.float32)).resize(size, Image.Resampling.BICUBIC))[
        ..., None
    ]


def _textured(random, image, grain, strength):
    return Image.fromarray(
        (np.asarray(image) + _blotches(random, image.size, grain, strength)).clip(0, 255).astype(np.uint8)
    )


def _piece(random, size, colour, label, style):
    face = Image.new("RGB", size, colour)
    pen, (width, height) = ImageDraw.Draw(face), size
    if style == "grain":
        return _textured(random, face, (40, 2) if width > height else (2, 40), 9)
    if style == "car":
        for start, stop in ((0.22, 0.33), (0.72, 0.8)):
            box = (start, 0.17, stop, 0.83) if width > height else (0.17, start, 0.83, stop)
            pen.rounded_rectangle(
                [part * side for part, side in zip(box, size * 2, strict=True)], 4, _shaded(colour, 0.35)
            )
    if style == "label":
        pen.text(
            (width / 2, height / 2), label[-1], _shaded(colour, 0.3), ImageFont.load_default(30), anchor="mm"
        )
    if style == "portrait":
        for _ in range(14):
            x, y, reach = (
                random.gauss(0.5, 0.22) * width,
                random.gauss(0.5, 0.22) * height,
                random.uniform(0.06, 0.3),
            )
            paint = _colour(random.choice([0.07, random.random()]), random.uniform(0.1, 0.6), random.random())
            pen.ellipse((x - reach * width, y - reach * height, x + reach * width, y + reach * height), paint)
        return _textured(random, face, (4, 4), 14)
    if style == "glyphs":
        for x, y in np.ndindex(round(width / CELL), round(height / CELL)):
            middle = (x + 0.5) * width / round(width / CELL), (y + 0.5) * height / round(height / CELL)
            pen.text(
                middle, random.choice("#&BRW%"), _shaded(colour, 0.3), ImageFont.load_default(46), anchor="mm"
            )
    if style == "bevel":
        pen.rectangle((5, 5, width - 6, height - 6), _shaded(colour, 1.15))
    return face


def _board(random, puzzle, plain):
    rows, cols = len(puzzle["start"]), len(puzzle["start"][0])
    dark, hue = random.random() < 0.5, random.uniform(0.09, 0.8)
    floor = _colour(
        random.choice([hue, random.random()]),
        random.uniform(0, 0.6 if dark else 0.12),
        random.uniform(*(0.15, 0.36) if dark else (0.85, 1)),
    )
    image = Image.new("RGB", (cols * CELL, rows * CELL), floor)
    image = _textured(random, image, (3, 20), 0 if plain else random.choice([0, 0, 4]))
    pen, line = ImageDraw.Draw(image), _shaded(floor, 1.5 if dark else 0.8)
    gap, radius = random.choice([2, 3, 5] if plain else [0, 1, 2, 3, 5, 7]), random.choice([0, 5, 12])
    ruled, palette = random.choice([0, 0, 1, 3]), random.choice(["one", "shape", "each", "each"])
    style = (
        "flat"
        if plain
        else random.choice(
            [
                "flat",
                "grain",
                "car",
                "car",
                "label",
                "bevel",
                "glyphs",
                "portrait" if rows != cols else "car",
                "table",
            ]
        )
    )
    usual = random.uniform(0.4, 0.85), random.uniform(0.65, 0.95)

    def tone():
        return (
            (random.uniform(0.35, 0.9), random.uniform(0.55, 1))
            if palette in ("each", "apart") and not plain
            else usual
        )

    for row, col in np.ndindex(rows, cols):
        box = (col * CELL, row * CELL, (col + 1) * CELL - 1, (row + 1) * CELL - 1)
        pen.rectangle(
            box,
            ((90, 90, 95) if not dark else (170, 170, 175)) if puzzle["start"][row][col] == "@" else None,
            line,
            ruled,
        )
    outlined = gap < 2 or random.random() < 0.4
    if style == "table":  # cells are filled, each piece in a colour of its own
        gap, radius, palette, outlined = 0, 0, "apart", False
    elif style == "car" and random.random() < 0.5:
        gap, radius = random.choice([7, 9, 11]), 18
    for number, (label, cells) in enumerate(naive.pieces(puzzle["start"]).items()):
        (top, left), (bottom, right) = min(cells), max(cells)
        size = (right - left + 1) * CELL - 2 * gap, (bottom - top + 1) * CELL - 2 * gap
        own = {
            "apart": 0.09 + number * 0.29 % 0.76,
            "one": hue,
            "shape": 0.1 + (hue + len(cells) * 0.27) % 0.7,
            "each": random.uniform(0.09, 0.85),
        }[palette]
        colour = _colour(random.uniform(-0.02, 0.01), 0.9, 0.85) if label == "X" else _colour(own, *tone())
        face, mask = _piece(random, size, colour, label, style), Image.new("L", size)
        box = (0, 0, size[0] - 1, size[1] - 1)
        ImageDraw.Draw(face).rounded_rectangle(box, radius, None, _shaded(colour, 0.45), 2 * outlined)
        ImageDraw.Draw(mask).rounded_rectangle(box, radius, 255)
        image.paste(face, (left * CELL + gap, top * CELL + gap), mask)
    for row, col in np.ndindex(rows, cols) if style == "table" and ruled else ():
        pen.rectangle(
            (col * CELL, row * CELL, (col + 1) * CELL, (row + 1) * CELL),
            None,
            line if dark else (40, 40, 40),
            2,
        )
    return image


def _surroundings(random, board, plain):
    """A frame, and a screen with buttons and words. With the place of the board on it."""
    frame = random.choice([6, 14, 30])
    before, after = ([frame + random.randrange(room) for room in (140, 260)] for _ in range(2))
    size = board.width + before[0] + after[0], board.height + before[1] + after[1]
    screen = Image.new("RGB", size, _colour(random.random(), random.uniform(0, 0.4), random.uniform(0.2, 1)))
    pen = ImageDraw.Draw(screen)
    for _ in range(0 if plain else random.randrange(12)):
        x, y, colour = (
            random.randrange(size[0]),
            random.randrange(size[1]),
            _colour(random.random(), 0.5, random.random()),
        )
        pen.rounded_rectangle((x, y, x + random.randint(40, 160), y + random.randint(25, 70)), 8, colour)
        pen.text(
            (x + 8, y + 4),
            random.choice(["Level 12", "Undo", "Moves: 0"]),
            "white",
            ImageFont.load_default(18),
        )
    left, top, right, bottom = *before, before[0] + board.width, before[1] + board.height
    pen.rounded_rectangle(
        (left - frame, top - frame, right + frame, bottom + frame),
        frame // 2,
        _colour(random.random(), 0.3, 0.55),
    )
    screen.paste(board, tuple(before))
    return screen, [(left, top), (right, top), (right, bottom), (left, bottom)]


def _photographed(random, screen, corners):
    from slidewise.pictures.geometry import homography, mapped

    (width, height), side = screen.size, round(1.3 * max(screen.size))
    turn = np.exp(1j * random.uniform(-0.45, 0.45))
    ends = [
        complex(u * width + random.uniform(-25, 25), v * height + random.uniform(-25, 25)) * turn
        for u, v in ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    ]
    quad = [(end.real + side / 2, end.imag + side / 2) for end in ends]
    back = np.diag([width, height, 1]) @ np.linalg.inv(homography(quad))
    photo = screen.transform(
        (side, side),
        Image.Transform.PERSPECTIVE,
        (back / back[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=(120, 105, 90),
    )
    photo = _textured(
        random, _textured(random, photo.filter(ImageFilter.GaussianBlur(1)), (400, 400), 10), (1, 1), 4
    )
    return photo, mapped(quad, [(x / width, y / height) for x, y in corners])


def painted(puzzle, seed, *, plain=False, slanted=False):
    """A PNG's or a JPEG's bytes, and the corners of the board's cells in it."""
    random = Random(seed)
    image, corners = _surroundings(random, _board(random, puzzle, plain), plain)
    if slanted:
        image, corners = _photographed(random, image, corners)
    scale = random.uniform(0.6, 1.5)
    image = image.resize([round(side * scale) for side in image.size], Image.Resampling.BICUBIC)
    file = BytesIO()
    image.save(file, "PNG" if plain or random.random() < 0.4 else "JPEG", quality=random.randint(45, 90))
    return file.getvalue(), [(x * scale, y * scale) for x, y in corners]
