import io
import json
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.formats.options import FORMATS
from slidewise.support.limits import MAX_MOVES, MAX_TEXT
from tests.formats.fuzz import exercise_answers, exercise_puzzles
from tests.support.puzzles import FIRST_DRIVE, GRID, SAMPLES

FILES = [
    path.read_bytes() for path in sorted(SAMPLES.rglob("*")) if path.is_file() and path.suffix != ".jsonl"
]
FILES += [slidewise.write(slidewise.read(GRID), form).encode() for form in ("json", "text")]
LINE = b"oEEDDooIIIooAAoKooFFoKBGCHoKBGCHJJJo\n"


@st.composite
def mutated_files(draw):
    data = draw(st.sampled_from(FILES))
    for _ in range(draw(st.integers(1, 4))):
        at, cut = draw(st.integers(0, len(data))), draw(st.sampled_from([0, 1, 1, 3, 40]))
        insert = draw(
            st.one_of(st.binary(max_size=2), st.text('AXK.019 \n\t,-+|/"[]{}', max_size=3).map(str.encode))
        )
        data = data[:at] + insert + data[at + cut :]
    return data


@settings(max_examples=700)
@given(st.one_of(mutated_files(), st.binary(max_size=60), st.text(max_size=60).map(str.encode)))
def test_any_text_gives_a_puzzle_or_our_error(data):
    for exercise in (exercise_puzzles, exercise_answers):
        exercise(data)


@pytest.mark.parametrize("format", FORMATS)
def test_any_file_under_any_format_gives_a_puzzle_or_our_error(format):
    for data in FILES:
        found = list(slidewise.read_all(data, format=format))
        assert found and all(isinstance(each, slidewise.Puzzle | slidewise.PuzzleError) for each in found)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("A" * (MAX_TEXT + 1), "line is too long"),
        ("AB.\n" * MAX_TEXT, "text is too long"),
        (("A" * 901 + "\n") * 900, "32×32"),
        ("A" * 33 * 33, "32×32"),
        ('{"start": ' + "[" * 100_000, "nested too deeply"),
        ('{"version": ' + "9" * 5000 + "}", "too large"),
        ("car,orientation,col,row,length\nX,H,1,3,999999999999", "32×32"),
        ("Jam\n999999999\n0 2 h 2\n.", "32×32"),
        ("32 32\n" + "0 0 0 0\n" * 2000, "too many pieces"),
        ('{"blocks": [{"shape": [2, 2], "position": [0, 0]}], "boardSize": [99999, 99999]}', "32×32"),
        (json.dumps({"rules": "blocks", "start": [["A" * 17]], "goal": [["B"]]}), "16 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_past_a_limit(text, limit):
    with pytest.raises(slidewise.PuzzleError, match=limit):
        slidewise.read(text)


def test_a_board_is_looked_for_behind_a_thousand_scraps_and_no_more():
    scraps = ["Some words\nand more words\n\n", *(f"{number}\n\n" for number in range(1000, 2001))]
    assert slidewise.read("".join(scraps[:-1]) + GRID).start == slidewise.read(GRID).start
    with pytest.raises(slidewise.PuzzleError):
        slidewise.read("".join(scraps) + GRID)


def test_too_many_moves():
    with pytest.raises(slidewise.PuzzleError, match="too many moves"):
        slidewise.verify(slidewise.read(GRID), "EL ER " * (MAX_MOVES // 2 + 1))


class Endless(io.RawIOBase):
    def __init__(self, line):
        self.line, self.sent = line, 0

    def read(self, size):
        self.sent += size
        return self.line * (size // len(self.line))


@pytest.mark.parametrize("line", [LINE, json.dumps(FIRST_DRIVE).encode() + b"\n", b"1A9BF0C\n"])
def test_a_database_of_any_length_is_streamed(line):
    stream = Endless(line)
    assert [type(puzzle) for puzzle in islice(slidewise.read_all(stream), 3)] == [slidewise.Puzzle] * 3
    assert stream.sent < 3 * MAX_TEXT
