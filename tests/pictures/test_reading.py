"""Pictures of random boards, painted in many styles from a seed."""

import json
import struct
import zlib
from collections import Counter
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

import slidewise
from slidewise.cli import main
from slidewise.pictures.decoding import decoded
from tests.support import naive
from tests.support.meaning import meaning, outcome
from tests.support.painter import painted, random_jam, random_klotski
from tests.support.puzzles import FIRST_DRIVE, GRID, KLOTSKI, blocks

DRIVE, DRIVE_CORNERS = painted(FIRST_DRIVE, 1, plain=True)
# The weights were fitted on seeds from 1,000 on.
SEEDS = range(12)


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data)).convert("RGB")


@pytest.mark.parametrize(
    ("make", "slanted"),
    [
        (random_jam, False),
        (random_jam, True),
        (random_klotski, False),
        (random_klotski, True),
        (
            lambda random: random_jam(random, random.choice([4, 5, 7, 8, 9, 12]), walls=random.randrange(3)),
            False,
        ),
    ],
    ids=["rush hour", "rush hour, slanted", "klotski", "klotski, slanted", "other sizes, with walls"],
)
def test_painted_boards_are_read_or_offered(make, slanted):
    outcomes = Counter()
    for seed in SEEDS:
        puzzle = make(Random(seed))
        outcomes[outcome(painted(puzzle, seed, slanted=slanted)[0], puzzle)] += 1
    assert outcomes["misread"] == 0 and outcomes["refused"] <= 2 and outcomes["right"] >= 4, outcomes


@pytest.mark.parametrize(
    ("turn", "side"),
    [
        (Image.Transpose.ROTATE_90, "at the top"),
        (Image.Transpose.ROTATE_180, "on the left"),
        (Image.Transpose.ROTATE_270, "at the bottom"),
    ],
)
def test_a_turned_board_has_its_exit_on_that_side(turn, side):
    puzzle = slidewise.read(saved(opened(DRIVE).transpose(turn)))
    assert f"exit {side}" in puzzle.note and slidewise.solve(puzzle).length == 12


def test_exif_rotation_comes_before_the_corners():
    exif = Image.Exif()
    exif[0x0112] = 6
    lying = saved(opened(DRIVE).transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=95)
    assert outcome(lying, FIRST_DRIVE) == "right"
    assert outcome(lying, FIRST_DRIVE, corners=DRIVE_CORNERS, size=(6, 6), rules="rush-hour") == "right"


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("tags", [b"junk", b"II*\0\x08\0\0\0\xff\xff" + bytes(range(200))])
def test_junk_among_the_tags_does_no_harm(format, tags):
    data = saved(opened(DRIVE), format, exif=b"Exif\0\0" + tags, quality=95)
    assert slidewise.read(data) == slidewise.read(DRIVE)


def test_avif_is_read_and_heic_is_named():
    assert slidewise.read(saved(opened(DRIVE), "AVIF", quality=90)) == slidewise.read(DRIVE)
    with pytest.raises(slidewise.PuzzleError, match="HEIC"):
        slidewise.read(b"\0\0\0\x18ftypheic" + bytes(100))


@pytest.mark.parametrize("turn", range(1, 9))
def test_every_orientation_is_undone_as_pillow_would(turn):
    exif = Image.Exif()
    exif[0x0112] = turn
    data = saved(opened(DRIVE).resize((60, 40)), exif=exif)
    upright = saved(ImageOps.exif_transpose(Image.open(BytesIO(data))))
    assert (decoded(data)[0]._pyramid[0] == decoded(upright)[0]._pyramid[0]).all()


@pytest.mark.parametrize("format", ["GIF", "WEBP", "PNG"])
def test_an_animation_shows_its_first_frame(format):
    first = opened(DRIVE)
    data = saved(first, format, save_all=True, append_images=[Image.new("RGB", first.size, "blue")])
    assert outcome(data, FIRST_DRIVE) == "right"


def test_what_is_transparent_does_not_count():
    image = Image.new("RGBA", (360, 360), (255, 0, 0, 0))
    pen = ImageDraw.Draw(image)
    for label, cells in naive.pieces(FIRST_DRIVE["start"]).items():
        (top, left), (bottom, right) = min(cells), max(cells)
        box = 60 * left + 3, 60 * top + 3, 60 * right + 56, 60 * bottom + 56
        pen.rectangle(box, "red" if label == "X" else "steelblue")
    assert outcome(saved(image), FIRST_DRIVE) == "right"


def test_the_size_follows_from_the_corners():
    assert outcome(DRIVE, FIRST_DRIVE, corners=DRIVE_CORNERS) == "right"


def test_another_board_of_blocks_takes_its_goal_from_a_text():
    start, goal = "XXAA.B/XXCD.B/EFCDGG/EHH.IJ", "....../....../....XX/....XX"
    data, corners = painted(blocks(start, goal), 3, plain=True)
    puzzle = slidewise.read(data, goal=goal, corners=corners, reading=1)
    assert meaning(puzzle) == meaning(blocks(start, goal))
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(data, corners=corners, size=(4, 6))
    assert meaning(caught.value.choices[0])[5] == meaning(puzzle)[5]


def test_colours_are_kept_but_do_not_tell_puzzles_apart():
    puzzle = slidewise.read(DRIVE)
    written = json.loads(slidewise.write(puzzle))
    red, green, blue = bytes.fromhex(written["colours"]["X"][1:])
    assert red > 180 and max(green, blue) < 60 and written["version"] == 1
    assert slidewise.write(slidewise.read(slidewise.write(puzzle, "text"))) == slidewise.write(puzzle)
    assert slidewise.read(written | {"colours": {}}) == puzzle
    assert "ignored colours" in slidewise.read(written | {"colours": {"X": "url(#a)"}}).note


def test_a_move_is_checked_between_pictures():
    def after(row):
        return painted({"start": [row, *FIRST_DRIVE["start"][1:]]}, 1, plain=True)[0]

    assert slidewise.check_move(DRIVE, after(".EE.DD")).reason == "slid"
    assert slidewise.check_move(GRID, after(".EE.DD")).pieces == ("D",)
    assert slidewise.check_move(DRIVE, after("EE..DD")).reason == "several-moved"


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + DRIVE[24:29]
    return DRIVE[:12] + header + struct.pack(">I", zlib.crc32(header)) + DRIVE[33:]


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (saved(Image.new("RGB", (400, 300), "white")), {}, "No board"),
        (saved(Image.effect_noise((300, 300), 60)), {}, "No board"),
        (saved(Image.new("RGB", (1, 1))), {}, "No board"),
        (saved(Image.new("RGB", (5000, 2))), {}, "No board"),
        (DRIVE[:300], {}, "damaged"),
        (DRIVE[:8] + b"nonsense" * 9, {}, "damaged"),
        (saved(opened(DRIVE), "BMP"), {}, "Save it as PNG"),
        (b"\0\0\0\x18ftypheic" + bytes(50), {}, "Save it as PNG"),
        (claiming(9000, 9000), {}, "64 megapixels"),
        (claiming(90_000, 90_000), {}, "64 megapixels"),
        (DRIVE, {"corners": DRIVE_CORNERS[::-1]}, "clockwise"),
        (DRIVE, {"corners": [1, 2]}, "four pairs"),
        (DRIVE, {"size": (99, 99)}, "from 2 to 16"),
        (GRID.encode(), {"size": (6, 6)}, "only be given for a picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, options, cause):
    with pytest.raises(slidewise.PuzzleError, match=cause):
        slidewise.read(data, **options)


def test_the_command_takes_a_picture_and_its_corners(tmp_path, capsys):
    data, corners = painted(
        KLOTSKI | {"start": [row.replace("A", "X") for row in KLOTSKI["start"]]}, 2, plain=True
    )
    (file := tmp_path / "board.png").write_bytes(data)
    helped = [
        "--corners=" + ",".join(str(round(part)) for corner in corners for part in corner),
        "--size",
        "5x4",
    ]
    for words in ([], helped):
        assert main(["solve", str(file), "--json", *words]) == 0
        assert json.loads(capsys.readouterr().out)["length"] == 81
