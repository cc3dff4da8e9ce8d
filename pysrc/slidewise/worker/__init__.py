"""The page's front end, which runs in its worker: JSON in, JSON out.

The worker's script starts jobs, and steps each a slice at a time. An operation's signature is its part of the
protocol, and web/tools/protocol.py generates the TypeScript from those.
"""

import json
from collections.abc import Callable, Generator
from typing import Any, Literal, NotRequired, TypedDict

from ..core.budget import Budget, LimitReached
from ..core.jobs import Activity, Progress
from ..design.packs import Level, PackJob
from ..errors import PuzzleError
from ..formats.exact.json_form import PuzzleJson
from ..service.records import (
    ErrorRecord,
    LevelRecord,
    MoveRecord,
    error_record,
    level_record,
    move_records,
    puzzle_record,
)
from ..support.messages import gettext, use_catalogue
from . import checking, designing, drawing, grading, pictures, playing, reading, script
from .catalogue import JsonCatalogue
from .requests import Extra, NeedsExtra

OPERATIONS: dict[str, Callable[[Any], Any]] = {
    "inspect": reading.inspect,
    "exit": reading.exit,
    "read": reading.read,
    "shelve": reading.shelve,
    "write": reading.write,
    "picture": pictures.picture,
    "draw": drawing.draw,
    "film": drawing.plan_film,
    "position": playing.position,
    "coach": playing.coach,
    "solve": playing.solve,
    "explain": playing.explain,
    "why": playing.why,
    "mistakes": playing.mistakes,
    "notate": playing.notate,
    "tile_goals": playing.tile_goals,
    "check": checking.check,
    "split": checking.split,
    "verify": grading.verify,
    "analyze": designing.analyze,
    "census": designing.census,
    "map": designing.state_map,
    "route": designing.route,
    "locate": designing.locate,
    "export": designing.export,
    "generate": designing.generate,
    "pack": designing.pack,
    "harder": designing.harder,
    "script_read": script.read,
    "script_solve": script.solve,
    "script_hint": script.hint,
    "script_check_move": script.check_move,
    "script_verify": script.verify,
}
# Any other operation that has a budget wants the memory of a paused search.
PART_OF_PLAYING = ("solve", "coach", "mistakes")
HEAVY_BYTES = 120_000_000


class ProgressRecord(TypedDict):
    """`moves` or `puzzle` has just been found. `level` is the next of a pack."""

    stage: str
    visited: int
    lower_bound: int
    length: int | None
    moves: list[MoveRecord] | None
    puzzle: PuzzleJson | None
    level: NotRequired[LevelRecord]


class ProgressReply(TypedDict):
    kind: Literal["progress"]
    progress: ProgressRecord


class ResultReply(TypedDict):
    kind: Literal["result"]
    result: object


class ErrorReply(TypedDict):
    kind: Literal["error"]
    error: ErrorRecord


class NeedsReply(TypedDict):
    """The job has ended. It should be started again once that library is installed."""

    kind: Literal["needs"]
    extra: Extra


Reply = ProgressReply | ResultReply | ErrorReply | NeedsReply

_jobs: dict[int, PackJob[object]] = {}


def speak(catalogue: str) -> None:
    """From now on, messages are translated by this catalogue."""
    use_catalogue(JsonCatalogue(catalogue))


def start(job: int, operation: str, request: str) -> None:
    _jobs[job] = _run(operation, request)


def step(job: int) -> str:
    """Runs one slice of a job, and gives a Reply as JSON."""
    reply = _next_reply(_jobs[job])
    if reply["kind"] != "progress":
        del _jobs[job]
    return json.dumps(reply)


def cancel(job: int) -> None:
    if job in _jobs:
        _jobs.pop(job).close()


def is_heavy() -> bool:
    """Whether this interpreter has held so much memory that the page should replace it."""
    return Budget.most_bytes_held > HEAVY_BYTES and not playing.session.has_paused_search


def _run(operation: str, text: str) -> PackJob[object]:
    request = json.loads(text)
    if "megabytes" in request and operation not in PART_OF_PLAYING:
        playing.session.drop_paused_search()
    outcome = OPERATIONS[operation](request)
    return (yield from outcome) if isinstance(outcome, Generator) else outcome


def _next_reply(job: PackJob[object]) -> Reply:
    try:
        return {"kind": "progress", "progress": _progress_record(next(job))}
    except StopIteration as end:
        return {"kind": "result", "result": end.value}
    except NeedsExtra as need:
        return {"kind": "needs", "extra": need.extra}
    except PuzzleError as error:
        refusal = error
    except LimitReached as stop:
        refusal = stop.as_error()
    except MemoryError:
        refusal = PuzzleError(gettext("The browser ran out of memory."))
    return {"kind": "error", "error": error_record(refusal)}


def _progress_record(progress: Progress | Level) -> ProgressRecord:
    if isinstance(progress, Level):
        return {**_progress_record(Progress(Activity.TRYING_LAYOUTS)), "level": level_record(progress)}
    return {
        "stage": progress.stage,
        "visited": progress.visited,
        "lower_bound": progress.lower_bound,
        "length": progress.length,
        "moves": move_records(progress.moves) if progress.moves else None,
        "puzzle": puzzle_record(progress.puzzle) if progress.puzzle else None,
    }
