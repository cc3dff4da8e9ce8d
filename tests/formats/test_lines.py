"""A text that is streamed has the same lines as one that is split whole, wherever its chunks end."""

from random import Random

import pytest

from slidewise.formats import text


@pytest.mark.parametrize(
    ("given", "lines"),
    [
        ("a\r\nb\rc\nd", ["a", "b", "c", "d"]),
        ("a\r\r\nb", ["a", "b"]),
        ("a\r\rb\n\r\nc", ["a", "", "b", "", "c"]),
    ],
)
def test_every_kind_of_line_end_ends_one_line(given, lines):
    assert [line.raw for line in text.lines_of(given)] == lines


@pytest.mark.parametrize("chunk", [1, 2, 3, 7])
def test_the_end_of_a_chunk_is_no_line_end(monkeypatch, chunk):
    monkeypatch.setattr(text, "CHUNK", chunk)
    random = Random(chunk)
    for _ in range(300):
        given = "".join(random.choices("ab\r\r\n\f", k=12)) + "z"
        assert [line.raw for line in text.lines_of(given)] == text.LINE_END.split(given)
