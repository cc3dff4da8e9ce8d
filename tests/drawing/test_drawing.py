import pickle
from dataclasses import asdict
from functools import partial
from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbclient import NotebookClient
from PIL import Image, ImageChops, ImageSequence

import slidewise
from slidewise.drawing import bitmaps, film
from slidewise.drawing.figure import Figure, Playing
from tests.support import naive
from tests.support.large import LARGE
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, METRICS, ROOT, UNSOLVABLE_PAIR, blocks, small_puzzles

ROUND_A_CORNER = blocks("A../@@./...", ".../.../A..", match="label", metric="move")


def solved(puzzle, **options):
    return slidewise.solve(slidewise.read(puzzle), **options)


def words_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def keyframes(motion):
    values = [tuple(map(float, value.split())) for value in motion.get("values").split(";")]
    return list(zip(map(float, motion.get("keyTimes").split(";")), values, strict=True))


def moves_shown(svg):
    """Reads each straight stretch back from the animation, in order of time."""
    stretches = []
    for piece in ElementTree.fromstring(svg).iterfind(".//*[@data-piece]"):
        for motion in piece.iterfind("{*}animateTransform"):
            frames = keyframes(motion)
            assert (
                frames[0][0] == 0
                and frames[-1][0] == 1
                and frames == sorted(frames, key=lambda each: each[0])
            )
            for (time, (x, y)), (_, (to_x, to_y)) in pairwise(frames):
                right, down = int(to_x - x) // 100, int(to_y - y) // 100
                assert not (right and down)
                stretches.append(
                    (time, piece.get("data-piece"), "R" * right + "L" * -right + "D" * down + "U" * -down)
                )
    return [slidewise.Move(label, path) for _, label, path in sorted(stretches) if path]


@settings(max_examples=80)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_an_animation_plays_the_solution_along_its_real_paths(puzzle, metric):
    result = solved(puzzle, metric=metric)
    shown = moves_shown(slidewise.draw(result))
    assert [(move.piece, way) for move in shown for way in move.path] == [
        (move.piece, way) for move in result.moves for way in move.path
    ]
    assert not result.length or naive.solves(puzzle, shown, "slide")


def test_the_words_claim_only_what_is_proved():
    assert "81 moves, proved shortest" in words_of(slidewise.draw(solved(KLOTSKI)))
    assert {"Unsolvable", "Goal"} <= set(words_of(slidewise.draw(solved(UNSOLVABLE_PAIR))))
    assert "No solution was found" in words_of(slidewise.draw(solved(KLOTSKI, time_limit=1e-9)))
    assert str(Playing(solved(FIRST_DRIVE).moves, "slide", proved=False)) == "12 slides, not proved shortest"


def test_users_text_stays_text_and_the_file_stands_alone():
    name = "<script>\"&'</script>\x07" + "华容道" * 50
    puzzle = {**ROUND_A_CORNER, "name": name, "start": [["<b>&", ".", "."]], "goal": [[".", ".", "<b>&"]]}
    root = ElementTree.fromstring(svg := slidewise.draw(solved(puzzle)))
    assert root.find("{*}title").text.startswith(name.replace("\x07", " ")) and "<b>&" in words_of(svg)
    assert {each.tag.partition("}")[2] for each in root.iter()} <= {
        "svg",
        "title",
        "g",
        "path",
        "rect",
        "text",
        "animateTransform",
    }
    assert not {"href", "id", "style"} & {key for each in root.iter() for key in each.attrib}


def frames_of(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def test_klotski_is_a_small_gif_that_leaves_no_trail():
    result = solved(KLOTSKI)
    gif = slidewise.draw(result, "gif")
    image, end = Image.open(BytesIO(gif)), slidewise.Position(slidewise.read(KLOTSKI))
    assert len(gif) < 2e6 and image.n_frames > 4 * 81 and image.info["loop"] == 0
    for move in result.moves:
        end = end.after(move)
    image.seek(image.n_frames - 1)
    (afresh,) = frames_of(bitmaps.gif(Figure(end.puzzle, "the end")))
    board = 0, 0, image.width, int(0.8 * image.height)
    difference = ImageChops.difference(image.convert("RGB").crop(board), afresh.crop(board)).convert("L")
    assert sum(difference.histogram()[40:]) < 0.015 * image.width * image.height


def test_a_gif_goes_round_the_corner_and_not_through_the_wall():
    frames = frames_of(slidewise.draw(solved(ROUND_A_CORNER), "gif"))
    figure = Figure(slidewise.read(ROUND_A_CORNER), "words")
    scale = frames[0].width / figure.width

    def is_covered(frame, row, col):
        red, green, _ = frame.getpixel(
            (scale * (figure.origin[0] + 100 * col + 25), scale * (figure.origin[1] + 100 * row + 65))
        )
        return red > 190 and green < 100

    assert any(is_covered(frame, 1, 2) for frame in frames)
    assert not any(is_covered(frame, 1, col) for frame in frames for col in (0, 1))
    assert is_covered(frames[0], 0, 0) and is_covered(frames[-1], 2, 0)


def test_labels_are_written_on_a_machine_without_fonts(monkeypatch):
    monkeypatch.setattr(bitmaps, "svg_to_bytes", partial(bitmaps.svg_to_bytes, skip_system_fonts=True))
    one, other = (slidewise.read(blocks(f"{label}.", f".{label}")) for label in "AB")
    assert slidewise.draw(one, "png") != slidewise.draw(other, "png")


def test_the_largest_boards_are_drawn_and_too_long_a_gif_is_refused(monkeypatch):
    for puzzle in (LARGE["1,023 tiles"], LARGE["many shapes"]):
        assert Image.open(BytesIO(slidewise.draw(slidewise.read(puzzle), "png"))).width == 1400
    monkeypatch.setattr(film, "MAX_FILMED_MOVES", 80)
    with pytest.raises(slidewise.PuzzleError, match="at most 80 moves, not 81"):
        slidewise.draw(solved(KLOTSKI), "gif")


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(TypeError, match="not str"):
        slidewise.draw("AA.")
    with pytest.raises(ValueError, match="svg, png, gif"):
        slidewise.draw(slidewise.read(KLOTSKI), "jpeg")


def test_a_result_keeps_its_fields_and_draws_after_pickling():
    result = solved(FIRST_DRIVE)
    assert (
        "_puzzle" not in asdict(result)
        and pickle.loads(pickle.dumps(result))._repr_svg_() == result._repr_svg_()
    )


def test_the_example_notebook_runs_and_its_values_draw_themselves():
    notebook = NotebookClient(nbformat.read(ROOT / "docs/example.ipynb", as_version=4), timeout=120).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    drawings = [
        output.data["image/svg+xml"] for output in outputs if "image/svg+xml" in output.get("data", ())
    ]
    assert [len({move.piece for move in moves_shown(svg)}) for svg in drawings] == [0, 0, 10, 0, 0]
