"""What our two own formats, JSON and text, have in common."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any

from ...core.board import ACROSS, MARKS, Board, pieces_in
from ...core.draft import Draft
from ...core.moves import METRICS
from ...core.puzzle import MATCHES
from ...core.rules import AXES, PRESETS
from ...errors import Problem, PuzzleError, error_at
from ...support.limits import MAX_NAME, MAX_PIECES
from ...support.messages import alternatives, quoted
from ..goals import aim, along_exit, by_convention, usual_target
from ..options import ReadOptions
from ..reading import Origin, Reading, Spot

VERSION = 2
COLOUR = re.compile("#[0-9A-Fa-f]{6}")
SETTINGS: dict[str, Sequence[str]] = {"rules": tuple(PRESETS), "match": MATCHES, "metric": METRICS}
MEANINGFUL_KEYS = ("version", *SETTINGS, "start", "goal", "gates", "axes", "groups")


def meant_key(key: str, given: Collection[str]) -> str | None:
    """The key that an unknown one is a near miss of, if that would change the puzzle and is not given."""
    absent = [known for known in MEANINGFUL_KEYS if known not in given]
    return next(iter(get_close_matches(key[:20].lower(), absent, 1, 0.74)), None)


def unknown_key(key: str, meant: str) -> str:
    return f'There is no key {quoted(key)}. Did you mean "{meant}"?'


def repeated_key(key: str) -> str:
    return f"The key {quoted(key)} is given twice."


def version_for(draft: Draft) -> int:
    """The oldest that can hold it, so that a puzzle's links and records change only if they must."""
    return 2 if draft.axes or draft.groups else 1


def set_axes(reading: Reading, axes: Mapping[str, object], spot: Spot) -> None:
    for label, given in islice(axes.items(), MAX_PIECES + 1):
        if axis := next((known for known in AXES if known == given), None):
            reading.draft.axes[label] = axis
        else:
            message = f"The axis of {quoted(label)} is {quoted(str(given))}; it must be {alternatives(AXES)}."
            raise error_at(*spot, message)


def set_colours(reading: Reading, colours: object) -> None:
    """They are only for show, so those that make no sense are passed over."""
    labels = {label for row in reading.draft.start for label in row}.difference(MARKS)
    given = colours if isinstance(colours, dict) else {"": ""}
    reading.draft.colours = {
        label: colour.lower()
        for label, colour in given.items()
        if label in labels and COLOUR.fullmatch(str(colour))
    }
    if len(reading.draft.colours) < len(given):
        reading.note.ignored.append("colours that are not a piece's #rrggbb")


def settled(values: Mapping[str, Any], spot_of: Callable[[str], Spot], options: ReadOptions) -> Reading:
    """A reading, still without grids, from the version, name, id, rules, match and metric."""
    version = values.get("version", VERSION)
    if type(version) is not int or version < 1:
        raise error_at(*spot_of("version"), "The version must be a whole number, 1 or more.")
    if version > VERSION:
        message = (
            f"This puzzle has format version {version}, and this Slidewise reads up to {VERSION}. Update it."
        )
        raise error_at(*spot_of("version"), message)
    given = {**values, "rules": options.preset or values.get("rules")}
    problems = []
    for key, allowed in SETTINGS.items():
        if given.get(key) not in allowed and (given.get(key) is not None or key == "rules"):
            found = "missing" if given.get(key) is None else quoted(str(given[key]))
            message = f'"{key}" is {found}; it must be {alternatives(allowed)}.'
            problems.append(Problem(message, (), "start", *spot_of(key)))
    name = given.get("name")
    if not isinstance(name, str | int | None):
        problems.append(Problem('"name" must be text.', (), "start", *spot_of("name")))
    if problems:
        raise PuzzleError(*problems)
    name = "" if name is None else str(name)
    reading = Reading(
        Draft(given["rules"], [], [], given.get("match"), given.get("metric"), name),
        origin=Origin(spot_of("")),
    )
    reading.draft.id = "" if given.get("id") is None else str(given["id"])[:MAX_NAME]
    return reading


def _by_letter(board: Board) -> str | None:
    """Stored files keep the target that their letters always gave them: X, or else A, R or P."""
    likely, along = by_convention(board.pieces, "ARP"), along_exit(board)
    shortlists = (
        by_convention(board.pieces, "X"),
        [piece for piece in likely if piece in along],
        [piece for piece in likely if piece.axis == ACROSS],
    )
    return next((found[0].label for found in shortlists if len(found) == 1), usual_target(board))


def aimed(reading: Reading, options: ReadOptions) -> Reading:
    """A Rush Hour goal may be left to the conventions, or changed by the options."""
    if (reading.draft.goal and not (options.target or options.direction)) or not (
        reading.draft.preset.vehicles and reading.draft.has_board
    ):
        return reading
    named, board = pieces_in(reading.draft.goal), reading.draft.board()
    return aim(reading, options, named[0].label if len(named) == 1 else _by_letter(board))
