"""What api.js asks: the command's answers, for texts in any format."""

from collections.abc import Callable, Generator
from dataclasses import asdict
from itertools import islice

from ..errors import PuzzleError, Remedy
from ..formats.choose import options_from
from ..formats.notations.choose import NOTATIONS, READ_NOTATIONS, refereed
from ..formats.scenes import read_scene
from ..formats.source import Options
from ..moves import METRICS
from ..puzzle import Puzzle
from ..reading import puzzles
from ..records import Record, id_record, puzzle_record, review_record, solution_record
from ..referee.replay import Replay, replay
from ..referee.scenes import check_scenes
from ..search.solver import METHODS, Hint, Result, solving
from ..search.work import Budget, Work
from ..verification import review
from ..words import check_choice, quoted
from .values import moves_of

READING = ("format", "rules", "target", "exit", "tile_goal", "match", "reading")
CHOICES = {"metric": METRICS, "method": METHODS, "notation": READ_NOTATIONS}
TEXT, NUMBER, FLAG = ("a string", (str,)), ("a number", (int, float)), ("true or false", (bool,))
TYPES: dict[str, tuple[str, tuple[type, ...]]] = {
    **dict.fromkeys((*READING, *CHOICES, "goal"), TEXT),
    **dict.fromkeys(("reading", "time_limit", "memory_limit"), NUMBER),
    "explain": FLAG,
}


def _options(request: Record) -> Options:
    return options_from(**{name: value for name, value in request["options"].items() if name in READING})


def _puzzle(request: Record) -> Puzzle:
    first, *others = islice(puzzles(request["text"], _options(request), request["options"].get("goal")), 2)
    if isinstance(first, PuzzleError):
        raise first
    if others:
        raise PuzzleError("The text holds more than one puzzle. Give them one at a time.")
    return first.counted_in(request["options"].get("metric"))


def _solving(puzzle: Puzzle, request: Record) -> Work[Result]:
    given = request["options"]
    budget = Budget(
        given.get("time_limit", request["seconds"]), given.get("memory_limit", request["megabytes"])
    )
    return solving(puzzle, budget, method=given.get("method") or "shortest")


def _played(puzzle: Puzzle, request: Record) -> Replay:
    moves = request["moves"]
    if isinstance(moves, str):
        return refereed(moves, puzzle, request["options"].get("notation"))
    return replay(puzzle, moves_of(moves))


def _read(request: Record) -> Record:
    return puzzle_record(puzzle := _puzzle(request)) | {"note": puzzle.note} | id_record(puzzle)


def _solve(request: Record) -> Work[Record]:
    result = yield from _solving(puzzle := _puzzle(request), request)
    record = solution_record(result, puzzle, explained=request["options"].get("explain", False))
    if notation := request["options"].get("notation"):
        check_choice("notation", notation, NOTATIONS)
        record["text"] = None if result.length is None else NOTATIONS[notation](result.moves, puzzle)
    return record


def _hint(request: Record) -> Work[Record]:
    played = _played(_puzzle(request), request)
    if played.illegality:
        raise PuzzleError(played.illegality)
    return asdict(Hint.of((yield from _solving(played.position.puzzle, request))))


def _check_move(request: Record) -> Record:
    return asdict(
        check_scenes(*(read_scene(request[side], _options(request)) for side in ("before", "after")))
    )


def _verify(request: Record) -> Work[Record]:
    played = _played(puzzle := _puzzle(request), request)
    best = yield from _solving(puzzle, request)
    return {"name": puzzle.name} | id_record(puzzle) | review_record(review(played, best))


CALLS: dict[str, Callable[[Record], Record | Work[Record]]] = {
    "read": _read,
    "solve": _solve,
    "hint": _hint,
    "checkMove": _check_move,
    "verify": _verify,
}


def _advice(remedy: Remedy) -> str:
    return "use checkMove" if remedy.option == "check" else f"give the option {remedy.option}"


def script(request: Record) -> Work[Record]:
    try:
        for name, value in request["options"].items():
            if name not in TYPES:
                raise PuzzleError(f"There is no option {quoted(name)}.")
            if type(value) not in TYPES[name][1]:
                raise PuzzleError(f"The option {name} must be {TYPES[name][0]}.")
            check_choice(name, value, CHOICES.get(name, [value]))
        outcome = CALLS[request["call"]](request)
        return (yield from outcome) if isinstance(outcome, Generator) else outcome
    except PuzzleError as error:
        raise error.advised(_advice) from None
    except ValueError as error:  # of an option's value
        raise PuzzleError(str(error)) from None
