"""Which part of a file answers which puzzle: by name or id, else by order. If that is unclear, none does."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from ...core.puzzle import Puzzle
from ...errors import PuzzleError
from ...support.messages import quoted
from ..exact.json_text import json_lines
from ..text import Line, Text, document
from . import marks, objects
from .labelled import VOCABULARY, estimated_count
from .objects import Answer, Entry

MOST_DOCUMENTS = 64  # a file may be as long as one text for each puzzle, up to so many
NUMBERED = re.compile(r"(?:(?:puzzle|problem|question|level|board|task|answer|no\.?|q) ?)?#?(\d{1,9})")
LAST_NUMBER = re.compile(r"(.*?)(\d{1,9})")
BARE_NUMBER = re.compile(r"\s*(\d{1,9})[.):](?!\S)")
ORNAMENTS = "#*_=`>\"' \t"
# In the readable output of `solve`, the moves come after the first, and the others stand in their place.
VERDICT = re.compile(r"[\d,]+ \w+(, proved shortest|; at least \d+ \w+ needed)\.\s*")
REMARK = re.compile(r"(^| {2,})# [A-Za-z]{2}.*")  # of --explain
DISPROOF, STOP = "No solution exists", "Stopped at the "


def _key(text: str) -> str:
    return " ".join(text.strip(ORNAMENTS).casefold().split())


class _Names:
    """The puzzles of a file, some of them bad, as an answer may call them."""

    def __init__(self, puzzles: Sequence[Puzzle | PuzzleError]) -> None:
        self.count = len(puzzles)
        self.good = [place for place, each in enumerate(puzzles) if isinstance(each, Puzzle)]
        self.places, self._numbers = defaultdict[str, set[int]](set), defaultdict[int, set[int]](set)
        self._stems = set[str]()
        for place, puzzle in enumerate(puzzles):
            for name in filter(None, (puzzle.name, puzzle.id) if isinstance(puzzle, Puzzle) else ()):
                self.places[_key(name)].add(place)
                if found := LAST_NUMBER.fullmatch(_key(name)):
                    self._stems.add(found[1])
                    self._numbers[int(found[2])].add(place)

    def meant(self, name: str) -> set[int]:
        """ "Puzzle 2" is the second, and also the one that is called "Level 2"."""
        if (key := _key(name)) in self.places:
            return self.places[key]
        if not (found := NUMBERED.fullmatch(key)):
            return set()
        number = int(found[1])
        by_name = self._numbers.get(number, set())
        if key[: found.start(1)] in self._stems and len(self.good) == self.count:
            return by_name
        return by_name | ({number - 1} if 0 < number <= self.count else set())

    def in_order(self, count: int) -> Sequence[int] | None:
        return next((each for each in (range(self.count), self.good) if len(each) == count), None)


def _unclear(cause: str) -> PuzzleError:
    return PuzzleError(f"{cause} It is unclear which answer goes with which puzzle, so none was graded.")


def _paragraphs(lines: Sequence[Line], gap: int = 1) -> list[list[Line]]:
    """The parts between runs of at least so many blank lines."""
    parts: list[list[Line]] = [[]]
    for blank, run in groupby(lines, key=lambda line: line.blank):
        if len(found := list(run)) >= gap and blank:
            parts.append([])
        else:
            parts[-1] += found
    return [part for part in parts if not all(line.blank for line in part)]


def _reports(lines: Sequence[Line]) -> list[Entry]:
    """Each has a heading, its boards, and its verdict with the moves."""
    paragraphs, found = _paragraphs(lines), list[Entry]()
    for at, (verdict, *moves) in enumerate(paragraphs):
        heading = paragraphs[at - 2] if at > 1 else []
        noted = [line.raw.startswith("Read as ") for line in heading[:2]]
        name = heading[0].raw if noted == [False, True] else ""
        if VERDICT.fullmatch(verdict.raw) and (any(noted) or len(paragraphs) <= 2):
            found.append(
                (name, [Line(each.number, REMARK.sub("", each.raw), each.offset) for each in moves] or ())
            )
        elif any(noted) and verdict.raw.startswith((DISPROOF, STOP)):
            stopped = verdict.raw.startswith(STOP)
            found.append((name, None if stopped else [Line(verdict.number, marks.NO_SOLUTION)]))
    return found


def _heading(line: Line, names: _Names) -> tuple[str, Line] | None:
    """The puzzle that a line names, and what follows that."""
    text = line.raw
    ends = [found.span() for found in re.finditer(r"[:\t=,][*_]*|[.)](?!\S)| - ", text[:250])]
    for stop, rest in [(len(text), len(text)), *reversed(ends)]:
        key = _key(text[:stop].removeprefix("- "))
        if not key.isdigit() and (key in names.places or NUMBERED.fullmatch(key)):
            body = text[rest:]
            body = f" {body.strip()[1:-1]}" if text[stop : stop + 1] == "," and body.count('"') == 2 else body
            return key, Line(line.number, body, line.offset + rest)
    return None


def _stranger(line: Line) -> tuple[str, Line] | None:
    """An answer under a name that no puzzle has."""
    found = re.match(r"[#*_ ]*([^\W\d][\w '-]{2,60})[*_]*:", line.raw)
    if not found or VOCABULARY.intersection(found[1].lower().split()):
        return None
    rest = line.cut(found.end())
    return (found[1], rest) if estimated_count([rest]) or marks.CLAIM.fullmatch(rest.raw) else None


def _headed(lines: Sequence[Line], headings: Sequence[tuple[str, Line] | None]) -> list[Entry]:
    found: list[tuple[str, list[Line]]] = [("", [])]
    for line, heading in zip(lines, headings, strict=True):
        if heading:
            found.append((heading[0], []))
        found[-1][1].append(heading[1] if heading else line)
    # What stands above the first name is the student's own, unless it is an answer.
    return [
        *found[not marks.TRAVEL.search(" ".join(each.raw for each in found[0][1] if "/" not in each.raw)) :]
    ]


def _named(lines: Sequence[Line], names: _Names) -> list[Entry]:
    headings = [_heading(line, names) for line in lines]
    if any(headings):
        if not marks.is_marked(lines):
            headings = [heading or _stranger(line) for line, heading in zip(lines, headings, strict=True)]
        return _headed(lines, headings)
    numbers = [BARE_NUMBER.match(line.raw) for line in lines]
    headings = [each and (each[1], line.cut(each.end())) for line, each in zip(lines, numbers, strict=True)]
    listed = [heading for heading in headings if heading]
    # Moves are numbered too: one to a line, and from 1 again for each puzzle.
    if len(dict(listed)) == len(listed) and (
        any(estimated_count([rest]) > 1 or marks.CLAIM.fullmatch(rest.raw) for _, rest in listed)
        or len(listed) == names.count == sum(not line.blank for line in lines)
    ):
        return _headed(lines, headings)
    return []


def _unnamed(lines: Sequence[Line], names: _Names) -> list[Entry]:
    paragraphs = _paragraphs(lines)
    parts = paragraphs if len(paragraphs) != 1 else [[line] for line in paragraphs[0]]
    spaced = _paragraphs(lines, 2)  # boards have single blank lines within an answer
    return [("", part) for part in (spaced if len(spaced) > 1 and names.in_order(len(spaced)) else parts)]


def _placed(entries: Sequence[Entry], names: _Names) -> dict[int, Answer]:
    order, meanings = names.in_order(len(entries)), [names.meant(name) for name, _ in entries]
    named = [bool(name) for name, _ in entries]
    if order is not None and (
        all(place in meant or not has for place, meant, has in zip(order, meanings, named, strict=True))
        or not (names.places or any(meanings))
    ):
        return {place: answer for place, (_, answer) in zip(order, entries, strict=True)}
    if not any(named):
        raise _unclear(f"This has {len(entries)} answers, for {names.count} puzzles.")
    if not all(named):
        raise _unclear("Some answers name their puzzle, and some do not.")
    placed: dict[int, Answer] = {}
    for (name, answer), meant in zip(entries, meanings, strict=True):
        if len(meant) > 1:
            raise _unclear(f"{quoted(name)} could mean more than one puzzle.")
        if not meant.isdisjoint(placed):
            raise _unclear(f"{quoted(name)} is answered twice.")
        placed |= dict.fromkeys(meant, answer)
    # An answer to a puzzle that is not here does no harm, unless it could be the one that is missing.
    if not all(meanings) and any(place not in placed for place in names.good):
        raise _unclear(f"No puzzle is called {quoted(entries[meanings.index(set())][0])}.")
    return placed


def _only(lines: list[Line], entries: Sequence[Entry], names: _Names) -> Answer:
    """One puzzle takes the whole file, unless that is made of answers."""
    if len(entries) <= 1:
        return entries[0][1] if entries else lines
    return _placed(entries, names).get(0)


def paired(text: Text, puzzles: Sequence[Puzzle | PuzzleError]) -> list[Answer]:
    """An answer for each puzzle. If the file is unreadable or its pairing unclear, that error is each one."""
    names = _Names(puzzles)
    try:
        lines = document(text)
        filled = [line for line in lines if not line.blank]
        in_json = [] if filled and marks.is_marked(filled[:1]) and "{" not in filled[0].raw[:2] else filled
        entries = objects.entries(found) if (found := json_lines(in_json)) else _reports(lines)
        if names.count == 1:
            own = [line for line in filled if (each := _heading(line, names)) and each[0] in names.places]
            is_label = isinstance(puzzles[0], Puzzle) and any(
                _key(label) in names.places for label in puzzles[0].start.by_label
            )
            named = _named(lines, names) if len(own) == 1 and not (entries or is_label) else []
            return [_only(lines, entries or (named if all(name for name, _ in named) else []), names)]
        placed = _placed(entries or _named(lines, names) or _unnamed(lines, names), names) if filled else {}
    except PuzzleError as error:
        return [error] * len(puzzles)
    return [placed.get(place) for place in range(len(puzzles))]
