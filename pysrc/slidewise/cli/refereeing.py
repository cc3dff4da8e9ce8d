"""`slidewise check` and `slidewise verify`."""

from argparse import Namespace
from dataclasses import asdict
from functools import cache

from ..errors import PuzzleError
from ..formats.notations.choose import read_moves
from ..formats.scenes import read_scene, split_move
from ..limits import MAX_TEXT
from ..puzzle import Puzzle
from ..referee.replay import replay
from ..referee.scenes import check_scenes
from ..search.solver import Result, solving
from ..search.work import finish
from ..spreadsheet import review_csv, review_rows
from ..verification import Review, review
from .inputs import budget_of, good_puzzles, opened, options_of, shown
from .terminal import Outcome, Terminal


def check(arguments: Namespace, terminal: Terminal) -> None:
    scenes = []
    for name in filter(None, (arguments.before, arguments.after)):
        options = options_of(arguments, name)
        with opened(name) as stream:
            try:
                scenes += [read_scene(stream, options)] if arguments.after else split_move(stream, options)
            except PuzzleError as error:
                terminal.refuse(error, shown(name))
                return
    verdict = check_scenes(*scenes)
    text = f"{'Legal' if verdict.legal else 'Illegal'}: {verdict.message}"
    terminal.answer(Outcome.YES if verdict.legal else Outcome.NO, asdict(verdict), text)


@cache
def _piped() -> bytes:
    """Standard input can be read only once, and each puzzle needs it."""
    with opened("-") as stream:
        return stream.read(4 * MAX_TEXT + 8)


def _reviews(
    puzzle: Puzzle, arguments: Namespace, terminal: Terminal
) -> list[tuple[str, Review | PuzzleError]]:
    best: Result | None = None
    found: list[tuple[str, Review | PuzzleError]] = []
    for name in arguments.moves:
        try:
            with opened(name) as stream:
                played = replay(puzzle, read_moves(_piped() if name == "-" else stream, puzzle))
        except PuzzleError as error:
            terminal.refuse(error, shown(name))
            found.append((name, error))
            continue
        if best is None:
            with terminal.progress(arguments.time_limit) as listener:
                best = finish(
                    solving(puzzle, budget_of(arguments), arguments.metric, arguments.engine), listener
                )
        judged = review(played, best)
        terminal.answer(
            Outcome.YES if judged.solved else Outcome.NO, {"file": name, "name": puzzle.name} | asdict(judged)
        )
        found.append((name, judged))
    return found


def verify(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.csv and arguments.json:
        raise PuzzleError("Give --csv or --json, not both.")
    if "-" in arguments.moves and "-" in (arguments.file, arguments.goal):
        raise PuzzleError("Standard input can hold the puzzle or the moves, not both.")
    for number, puzzle in enumerate(good_puzzles(arguments, terminal)):
        reviews = _reviews(puzzle, arguments, terminal)
        only = reviews[0][1] if len(reviews) == 1 else None
        if arguments.csv:
            terminal.say(review_csv(puzzle.name, reviews, header=number == 0).removesuffix("\n"))
        elif terminal.as_json or isinstance(only, PuzzleError):
            continue
        elif only:
            lengths = ", ".join(f"{metric}s {length}" for metric, length in only.lengths.items())
            terminal.say(f"{only.message}\nLength in {lengths}.")
        else:
            rows = [row[1:] for row in review_rows(puzzle.name, reviews)]
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            terminal.say("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
