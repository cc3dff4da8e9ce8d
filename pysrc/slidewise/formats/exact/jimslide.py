"""Jimslide's puzzle files: shapes are declared by number, and then put on the board."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from ...core.board import MARKS, WALL, Cell, fresh_labels
from ...errors import Problem, error_at
from ...support.limits import MAX_PIECES, MAX_SIDE
from ...support.messages import listed, quoted
from ..drafting import empty_reading, paint, too_many_pieces
from ..reading import Outcome
from ..source import Source
from ..text import Line

NAME = "jimslide"
COMMAND = re.compile(r"\s*([A-Za-z]+)\s*:((?:'.'|[^!#])*)")
LETTER = re.compile(r"\)\s*'(\S)'")
COUNTS = {"xsize": 1, "ysize": 1, "lockx": 1, "locky": 1, "hwall": 3, "vwall": 3}
WITH_PAIRS = {"wall": 0, "piece": 1, "put": 1, "win": 1}  # how many numbers come before the pairs
UNSUPPORTED = ("xstep", "ystep")
Command = tuple[Line, list[int]]


def recognises(source: Source) -> bool:
    return {"xsize", "piece"} <= {
        found[1].lower() for line in source.filled[:200] if (found := COMMAND.match(line.text))
    }


def _commands(lines: list[Line]) -> dict[str, list[Command]]:
    found: dict[str, list[Command]] = defaultdict(list)
    for line in lines:
        if line.text.lstrip()[0] in "!#":
            continue
        command = COMMAND.match(line.text)
        name = command[1].lower() if command else ""
        numbers = (
            [int(digits) for digits in re.findall(r"-?\d{1,9}", re.sub("'.'", "", command[2]))]
            if command
            else []
        )
        pairs = len(numbers) - WITH_PAIRS.get(name, 0)
        if name not in (*COUNTS, *WITH_PAIRS, *UNSUPPORTED) and "(" in line.text.partition("!")[0]:
            raise error_at(*line.spot(), "This gives a place, but with no command that Jimslide has.")
        if name in UNSUPPORTED:
            raise error_at(*line.spot(), f"{quoted(name)} is not supported: pieces move a cell at a time.")
        if len(numbers) != COUNTS.get(name, len(numbers)) or (
            name in WITH_PAIRS and (pairs < 2 or pairs % 2)
        ):
            raise error_at(*line.spot(), f"{quoted(name)} has the wrong count of numbers.")
        found[name if name in COUNTS or name in WITH_PAIRS else ""].append((line, numbers))
    return found


def _cells(numbers: list[int]) -> list[Cell]:
    return list(zip(numbers[1::2], numbers[::2], strict=True))


def read(source: Source) -> Iterator[Outcome]:
    commands = _commands(source.filled)
    if not (commands["xsize"] and commands["ysize"]):
        raise error_at(1, 1, "A Jimslide file needs xsize: and ysize:.")
    (line, (width,)), (_, (height,)) = commands["xsize"][0], commands["ysize"][0]
    reading = empty_reading("blocks", height, width, line.spot(), "a Jimslide file")
    reading.draft.match, reading.draft.metric = "label", "move"
    for line, numbers in commands["wall"]:
        paint(reading, "start", WALL, _cells(numbers), line.spot())
    for name, order in (("hwall", 1), ("vwall", -1)):
        for line, (lane, first, last) in commands[name]:
            along = range(max(-1, min(first, last)), min(MAX_SIDE, max(first, last)) + 1)
            paint(
                reading, "start", WALL, [(lane, at) if order > 0 else (at, lane) for at in along], line.spot()
            )
    shapes = {numbers[0]: _cells(numbers[1:]) for _, numbers in commands["piece"]}
    # A letter that several pieces share stays with the first.
    letters = {found[1]: line for line, _ in commands["put"][::-1] if (found := LETTER.search(line.text))}
    own = {line: iter(letter) for letter, line in letters.items() if letter not in MARKS}
    spare, members = fresh_labels(letters), defaultdict[int, list[str]](list)
    for name, command in (("start", "put"), ("goal", "win")):
        waiting = {number: iter(group) for number, group in members.items()}
        for line, (number, *places) in commands[command]:
            if command == "win" and number == 0:
                raise error_at(*line.spot(), '"win: 0", a cell that must be empty, is not supported.')
            if number not in shapes or len(places) > 2 * MAX_PIECES:
                raise (
                    too_many_pieces(line.spot())
                    if number in shapes
                    else error_at(*line.spot(), f"There is no piece {number}.")
                )
            for top, left in _cells(places):
                labels = chain(own.get(line, ()), spare) if name == "start" else waiting.get(number, iter(()))
                label = next(labels, "")
                if not label:
                    raise error_at(*line.spot(), f"The goal needs more of piece {number} than are put.")
                members[number] += [label] * (name == "start")
                cells = [(top + row, left + col) for row, col in shapes[number]]
                paint(reading, "start" if name == "start" else "goal", label, cells, line.spot())
    locked = {name: {numbers[0] for _, numbers in commands[name]} for name in ("lockx", "locky")}
    for number, group in members.items():
        if number in locked["lockx"] & locked["locky"]:
            reading.faults.append(Problem(f"Piece {number} is locked both ways. Make it a wall."))
        elif number in locked["lockx"] | locked["locky"]:
            reading.draft.axes |= dict.fromkeys(
                group, "vertical" if number in locked["lockx"] else "horizontal"
            )
    reading.draft.groups = [group for group in members.values() if len(group) > 1]
    if commands[""]:
        reading.note.ignored.append(
            f"the settings on line {listed(str(line.number) for line, _ in commands[''])}"
        )
    yield reading
