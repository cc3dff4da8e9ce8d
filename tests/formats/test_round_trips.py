import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.formats.exact import one_line
from slidewise.formats.notations.writing import NOTATIONS
from tests.support import naive
from tests.support.puzzles import GRID, KLOTSKI, METRICS, MOTOR_CAR, blocks, shipped, small_puzzles

AWKWARD = [
    '"',
    "'",
    "`",
    ":",
    ",",
    ";",
    "#",
    "/",
    "\\",
    "|",
    "x",
    "o",
    "0",
    "1",
    "“",
    "…",
    "·",
    "AD",
    "a b",
    "goal:",
    "12",
    "D",
    "up",
    "🚗",
]
labels = st.one_of(st.sampled_from(AWKWARD), st.text(min_size=1, max_size=3)).filter(
    lambda label: label.isprintable() and label == label.strip() and label not in (".", "@", "-")
)


@st.composite
def relabelled_puzzles(draw):
    puzzle = draw(small_puzzles())
    old = sorted(naive.pieces(puzzle["start"]))
    names = dict(
        zip(old, draw(st.lists(labels, min_size=len(old), max_size=len(old), unique=True)), strict=True)
    )
    grids = {
        key: [[names.get(label, label) for label in row] for row in puzzle[key]] for key in ("start", "goal")
    }
    grids["axes"] = {names[label]: axis for label, axis in puzzle.get("axes", {}).items()}
    grids["groups"] = [[names[label] for label in group] for group in puzzle.get("groups", [])]
    named = sorted(cell for label in naive.named(puzzle) for cell in naive.pieces(puzzle["start"])[label])
    extras = {key: draw(st.text(max_size=12)) for key in ("name", "id")}
    extras["metric"] = draw(st.sampled_from(METRICS))
    return slidewise.read({**puzzle, **grids, **extras, "gates": named[: draw(st.integers(0, 1))]})


@pytest.mark.parametrize("form", ["json", "text"])
@settings(max_examples=300)
@given(relabelled_puzzles())
def test_our_forms_hold_any_puzzle(form, puzzle):
    text = slidewise.write(puzzle, form)
    assert (again := slidewise.read(text.encode())) == puzzle and again.id == puzzle.id
    assert list(slidewise.read_all(text + text)) == [puzzle, puzzle]


def test_only_a_puzzle_with_axes_or_groups_is_written_as_version_2():
    assert slidewise.write(slidewise.read({**KLOTSKI, "version": 2}), "text").startswith("version: 1")
    text = slidewise.write(slidewise.read({**MOTOR_CAR, "axes": dict.fromkeys("123", "vertical")}), "text")
    assert text.startswith("version: 2")
    assert "axes: 1 vertical, 2 vertical, 3 vertical\ngroups: 1 2 3, 4 5 6\n" in text


@settings(max_examples=300)
@given(small_puzzles("rush-hour"), st.sampled_from(["right", "bottom", "left"]))
def test_the_one_line_form_round_trips_or_refuses(puzzle, side):
    for read in slidewise.read_all(puzzle, target="A", exit=side):
        try:
            text = slidewise.write(read, "line") if isinstance(read, slidewise.Puzzle) else None
        except slidewise.PuzzleError as error:
            assert "would lose" in str(error) or "at an exit" in str(error)
        else:
            assert text is None or slidewise.read(text) == read


def test_the_one_line_form():
    assert (
        slidewise.write(slidewise.read(shipped("classics")[5]), "line")
        == "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM\n"
    )
    for puzzle, lost in (
        (KLOTSKI, "only Rush Hour"),
        (GRID, "its target, X"),
        (".../.../AA./...", "its shape"),
    ):
        with pytest.raises(slidewise.PuzzleError, match=lost):
            slidewise.write(slidewise.read(puzzle), "line")
    relabelled = slidewise.write(one_line.relabelled(slidewise.read(GRID)), "line")
    assert relabelled[12:14] == "AA" and slidewise.solve(slidewise.read(relabelled)).length == 12


@pytest.mark.parametrize("notation", NOTATIONS)
@settings(max_examples=200)
@given(relabelled_puzzles())
def test_verify_reads_what_solve_writes(notation, puzzle):
    result = slidewise.solve(puzzle)
    try:
        text = NOTATIONS[notation](result.moves, puzzle)
    except slidewise.PuzzleError:
        assert notation in ("signed", "table", "runs")
        return
    review = slidewise.verify(puzzle, text)
    assert (review.legal, review.solved, review.length) == (
        True,
        result.length is not None,
        result.length or 0,
    )


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("ADD", [("AD", "D")]),
        ("A DD", [("A", "DD")]),
        ("1. A down\n2. AD down 2", [("A", "D"), ("AD", "DD")]),
        ('"2" left 1, A Down', [("2", "L"), ("A", "D")]),
        ("a d2r", [("A", "DDR")]),
        ("A down 1 then right 2", [("A", "DRR")]),
        ("0 0 1 1", [("A", "DR")]),
        ('{"moves": [{"piece": "A", "path": "D"}]}', [("A", "D")]),
    ],
)
def test_notation(text, moves):
    rows = [["A", "AD", ".", "2"], ["."] * 4, ["."] * 4]
    puzzle = slidewise.read({"rules": "blocks", "start": rows, "goal": rows})
    assert [(move.piece, move.path) for move in slidewise.verify(puzzle, text).moves] == moves


@pytest.mark.parametrize(
    ("text", "place"), [("A right\nA rihgt", (2, 1)), ("A rihgt\nA right", (1, 1)), ("AR A+1", (1, 5))]
)
def test_unreadable_moves_are_an_error_with_a_place(text, place):
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.verify(slidewise.read(blocks("A..", "..A")), text)
    assert (caught.value.line, caught.value.column) == place
