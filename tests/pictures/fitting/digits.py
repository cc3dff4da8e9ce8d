"""Fits pictures/tiles/weights.json from a seeded cold start, to numbers drawn from fonts alone.

    python -m tests.pictures.fitting.digits > weights.json

It takes two minutes, and needs Debian's fonts-NAME for each of PACKAGES. Its features are `pattern`'s pixels.
"""

import json
import subprocess
import sys
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from slidewise.pictures.tiles.marks import HEIGHT, NUMBERS, WIDTH, network_input

PACKAGES = """dejavu-core dejavu-extra liberation roboto-unhinted open-sans lato freefont-ttf urw-base35
    crosextra-carlito crosextra-caladea comic-neue cantarell quicksand dkg-handwriting humor-sans hack play
    league-spartan comfortaa"""
OTHERS = "ACEFHKMNPRTUVWXYacdefhkmnprtuvwxy#%&*+=<>?@[]()/"
EXAMPLES, HIDDEN, EPOCHS, BATCH = 90_000, 128, 22, 256


def fonts():
    names = subprocess.check_output(
        ["dpkg", "-L", *(f"fonts-{each}" for each in PACKAGES.split())], text=True
    )
    unfit = ("D050000L", "StandardSymbols", "Hairline", "Math")
    files = sorted(name for name in names.splitlines() if name.endswith((".ttf", ".otf")))
    return [ImageFont.truetype(name, 40) for name in files if not any(word in name for word in unfit)]


@cache
def glyph(font, char, stroke):
    image = Image.new("L", (64, 64))
    ImageDraw.Draw(image).text((8, 50), char, 255, font, "ls", stroke_width=stroke)
    left, _, right, _ = image.getbbox() or (0, 0, 1, 0)
    return image.crop((left, 0, right, 64))


def written(random, font, text):
    image, at, stroke = Image.new("L", (128, 64)), 16, random.choice([0, 0, 0, 1])
    for char in text:
        image.paste(255, (at, 0), drawn := glyph(font, char, stroke))
        at += drawn.width + random.randint(-1, 12 if char == "1" else 6)
    return image


def scribbled(random):
    """Edges, frames, corners and specks."""
    image = Image.new("L", (128, 64))
    pen = ImageDraw.Draw(image)
    for _ in range(random.choice([1, 1, 2, 3])):
        left, top = random.randint(16, 40), random.randint(10, 25)
        box, width = (
            (left, top, left + random.randint(14, 40), top + random.randint(14, 32)),
            random.randint(1, 6),
        )
        if (kind := random.randrange(4)) == 0:
            pen.rounded_rectangle(box, 3, random.choice([None, 255]), 255, width)
        elif kind == 1:
            pen.ellipse(box, 255)
        elif kind == 2:
            pen.line([box[:2], (box[0], box[3]), box[2:]], 255, width)
        else:
            pen.line([(random.randint(20, 55), random.randint(12, 52)) for _ in range(3)], 255, width)
    return image


def example(random, noise, faces):
    font, chance = random.choice(faces), random.random()
    if chance < 0.72:
        label = random.randrange(NUMBERS if random.random() < 0.5 else 16)
        image = written(random, font, f"{label:02}" if label and random.random() < 0.06 else str(label))
    else:
        text = random.choice(
            [
                *random.choices(OTHERS, k=2),
                "".join(random.choices(OTHERS + "0123456789", k=1)) + random.choice(OTHERS),
                str(random.randrange(NUMBERS + 3, 100)),
            ]
        )
        label, image = NUMBERS, scribbled(random) if chance > 0.88 else written(random, font, text)
    shear, turn, stretch = random.gauss(0, 0.07), random.gauss(0, 0.04), random.uniform(0.8, 1.25)
    image = image.transform(
        image.size,
        Image.Transform.AFFINE,
        (stretch, shear, -32 * shear, turn, 1, -32 * turn),
        Image.Resampling.BILINEAR,
    )
    scale = random.choice([0.2, 0.25, 0.33, 0.5, 0.7]) * random.uniform(1, 1.3)
    image = image.resize((round(128 * scale), round(64 * scale)), Image.Resampling.BOX)
    ink = np.asarray(image.filter(ImageFilter.GaussianBlur(random.uniform(0, 0.7))), np.float32)
    if random.random() < 0.15:  # embossed: lit from one side
        ink = np.abs(ink - random.uniform(0.3, 0.8) * np.roll(ink, (random.choice([-1, 1]), 1), (0, 1)))
    ink /= ink.max() + 1e-6
    rows, cols = (
        np.flatnonzero(each.any(axis)) for each in [ink > random.uniform(0.2, 0.7)] for axis in (1, 0)
    )
    ink = ink + noise.normal(0, random.uniform(0, 0.1), ink.shape).astype(np.float32)
    return network_input(ink[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] if len(rows) else ink), label


def fitted(seen, labels, noise):
    """One hidden layer, by Adam."""
    shapes = (HEIGHT * WIDTH + 1, HIDDEN), (HIDDEN + 1, NUMBERS + 1)
    layers = [noise.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(each) for each in layers] for _ in range(2))
    steps, ones = EPOCHS * len(labels) // BATCH, np.ones((BATCH, 1), np.float32)
    for step in range(steps):
        batch = noise.integers(len(labels), size=BATCH)
        inputs = np.hstack([seen[batch], ones])
        hidden = np.hstack([np.maximum(inputs @ layers[0], 0), ones])
        scores = hidden @ layers[1]
        errors = np.exp(scores - scores.max(1, keepdims=True))
        errors /= errors.sum(1, keepdims=True)
        errors[np.arange(BATCH), labels[batch]] -= 1
        slopes = inputs.T @ (errors @ layers[1].T * (hidden > 0))[:, :-1], hidden.T @ errors
        for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= 0.004 * (1 - step / steps) * (mean / (np.sqrt(square) + 1e-4) + 0.05 * layer)
    return layers


if __name__ == "__main__":
    random, noise, faces = Random(0), np.random.default_rng(0), fonts()
    seen, labels = map(np.array, zip(*(example(random, noise, faces) for _ in range(EXAMPLES)), strict=True))
    layers = []
    for layer in fitted(seen, labels, noise):
        unit = round(float(np.abs(layer).max() / 127), 6)
        layers.append({"unit": unit, "rows": (layer / unit).round().astype(int).tolist()})
    print(json.dumps(layers, separators=(",", ":")).replace("],[", "],\n["))
    print(f"{len(faces)} fonts", file=sys.stderr)
