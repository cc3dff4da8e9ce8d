"""What Slidewise's own two forms, JSON and text, have in common: their keys, and what the values mean."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ...core.board import ACROSS, MARKS, Board, pieces_in
from ...core.draft import Draft
from ...core.moves import METRICS
from ...core.puzzle import MATCHES
from ...core.rules import AXES, PRESETS
from ...errors import Problem, PuzzleError, error_at
from ...support.limits import MAX_NAME, MAX_PIECES
from ...support.messages import alternatives, gettext, quoted
from ..goals import aim, along_exit, by_convention, usual_target
from ..options import ReadOptions
from ..reading import Origin, Reading, Spot
from ..source import problem_at
from .keys import near_misses

VERSION = 2
SETTINGS: dict[str, Sequence[str]] = {"rules": tuple(PRESETS), "match": MATCHES, "metric": METRICS}
VERSION_2_KEYS = ("axes", "groups")
MEANINGFUL_KEYS = ("version", *SETTINGS, "start", "goal", "gates", *VERSION_2_KEYS)  # they change the puzzle
KEYS = (*MEANINGFUL_KEYS, "name", "id", "colours")
COLOUR = re.compile("#[0-9A-Fa-f]{6}")

SpotOfKey = Callable[[str], Spot]  # for "" or a key that is not given, where the puzzle begins


def version_for(draft: Draft) -> int:
    """The oldest that can hold it, so that a puzzle's links and records change only if they must."""
    return 2 if draft.axes or draft.groups else 1


def meant_key(key: str, given: Collection[str]) -> str | None:
    """The key that an unknown one is a near miss of, if that would change the puzzle and is not given."""
    absent = [known for known in MEANINGFUL_KEYS if known not in given]
    return next(iter(near_misses(key, absent)), None)


def missing_rules() -> str:
    return gettext('"rules" is missing; it must be {allowed}.', allowed=alternatives(PRESETS))


def read_settings(values: Mapping[str, Any], spot_of: SpotOfKey, options: ReadOptions) -> Reading:
    """A reading, still without grids, from the version, name, id, rules, match and metric."""
    _check_version(values.get("version", VERSION), spot_of)
    given = {**values, "rules": options.preset or values.get("rules")}
    if problems := list(_bad_settings(given, spot_of)):
        raise PuzzleError(*problems)
    draft = Draft(
        given["rules"],
        start=[],
        goal=[],
        match=given.get("match"),
        metric=given.get("metric"),
        name=_text(given.get("name")),
        id=_text(given.get("id"))[:MAX_NAME],
    )
    return Reading(draft, origin=Origin(spot_of("")))


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _check_version(version: object, spot_of: SpotOfKey) -> None:
    if type(version) is not int or version < 1:
        raise error_at(*spot_of("version"), gettext("The version must be a whole number, 1 or more."))
    if version > VERSION:
        message = gettext(
            "This puzzle has format version {version}, and this Slidewise reads up to {newest}. Update it.",
            version=version,
            newest=VERSION,
        )
        raise error_at(*spot_of("version"), message)


def _bad_settings(given: Mapping[str, Any], spot_of: SpotOfKey) -> Iterator[Problem]:
    if given["rules"] is None:
        yield problem_at(spot_of("rules"), missing_rules())
    for key, allowed in SETTINGS.items():
        value = given.get(key)
        if value is not None and value not in allowed:
            message = gettext(
                '"{key}" is {value}; it must be {allowed}.',
                key=key,
                value=quoted(str(value)),
                allowed=alternatives(allowed),
            )
            yield problem_at(spot_of(key), message)
    if not isinstance(given.get("name"), str | int | None):
        yield problem_at(spot_of("name"), gettext('"name" must be text.'))


def set_axes(reading: Reading, axes: Mapping[str, object], spot: Spot) -> None:
    # Past that many, one is sure to name no piece, which the draft will report.
    for label, given in islice(axes.items(), MAX_PIECES + 1):
        axis = next((known for known in AXES if known == given), None)
        if axis is None:
            message = gettext(
                "The axis of {label} is {axis}; it must be {allowed}.",
                label=quoted(label),
                axis=quoted(str(given)),
                allowed=alternatives(AXES),
            )
            raise error_at(*spot, message)
        reading.draft.axes[label] = axis


def set_colours(reading: Reading, colours: object) -> None:
    """They are only for show, so those that make no sense are ignored, and the note says so."""
    labels = {label for row in reading.draft.start for label in row}.difference(MARKS)
    if isinstance(colours, dict):
        reading.draft.colours = {
            label: colour.lower()
            for label, colour in colours.items()
            if label in labels and COLOUR.fullmatch(str(colour))
        }
    if not isinstance(colours, dict) or len(reading.draft.colours) < len(colours):
        reading.note.ignored.append(gettext("colours that are not a piece's #rrggbb"))


def with_rush_hour_goal(reading: Reading, options: ReadOptions) -> Reading:
    """A Rush Hour goal may be left to the conventions, or changed by the options."""
    draft = reading.draft
    keeps_its_goal = draft.goal and not (options.target or options.direction)
    if keeps_its_goal or not (draft.preset.vehicles and draft.has_board):
        return reading
    named = pieces_in(draft.goal)
    return aim(reading, options, named[0].label if len(named) == 1 else _target_by_letter(draft.board()))


def _target_by_letter(board: Board) -> str | None:
    """Stored files keep the target that their letters always gave them: X, or else A, R or P."""
    lettered = by_convention(board.pieces, "ARP")
    in_lane = along_exit(board)
    shortlists = (
        by_convention(board.pieces, "X"),
        [piece for piece in lettered if piece in in_lane],
        [piece for piece in lettered if piece.axis == ACROSS],
    )
    return next((found[0].label for found in shortlists if len(found) == 1), usual_target(board))
