"""`slidewise generate` and `slidewise harder`."""

from argparse import Namespace
from dataclasses import replace
from math import inf
from random import randrange

from ..core.puzzle import Puzzle
from ..design.generation import Creation
from ..design.packs import Level
from ..design.recipes import Recipe, recipe_for
from ..errors import PuzzleError
from ..formats.options import ReadOptions
from ..service import designing, reading
from ..service.records import CreationRecord, LevelRecord, creation_record, level_record
from ..support.limits import DEFAULT_SECONDS
from ..support.messages import listed
from .inputs import PuzzleFile, opened, search_options, shown
from .terminal import ExitStatus, Terminal


def run(arguments: Namespace, terminal: Terminal) -> None:
    least, *greatest = arguments.length
    seed = _seed(arguments)
    recipe = recipe_for(
        arguments.rules,
        least,
        arguments.size,
        arguments.pieces,
        arguments.walls,
        arguments.metric,
        seed,
        pieces_from=_source(arguments.pieces_from, terminal) if arguments.pieces_from else None,
        turn=arguments.turn,
    )
    if greatest or arguments.count is not None:
        _write_pack(recipe, arguments, terminal)
        return
    options = search_options(arguments, time_limit=arguments.time_limit or DEFAULT_SECONDS)
    _write_creation(terminal.run(designing.generate(recipe, options), options.time_limit), seed, terminal)


def harder(arguments: Namespace, terminal: Terminal) -> None:
    options = search_options(arguments)
    for _, puzzle in PuzzleFile(arguments, terminal).good():
        seed = _seed(arguments)
        try:
            creation = terminal.run(
                designing.make_harder(puzzle, arguments.lock, seed, options), options.time_limit
            )
        except PuzzleError as error:
            terminal.refuse(error)
        else:
            _write_creation(creation, seed, terminal)


def _source(file: str, terminal: Terminal) -> Puzzle:
    """The one puzzle of a file.

    This command's flags are about the puzzles to make, so it has none for reading.
    """
    with opened(file) as stream:
        try:
            puzzle = reading.read(stream, ReadOptions(filename=file))
        except PuzzleError as error:
            problems = (replace(problem, remedies=()) for problem in error.problems)
            advice = (
                f"Give --pieces-from one puzzle. `slidewise convert {shown(file)}` can settle how to read it."
            )
            raise PuzzleError(*problems, advice) from None
    if puzzle.ignored:
        terminal.remark(f"{shown(file)}: ignored {listed(puzzle.ignored)}.")
    return puzzle


def _seed(arguments: Namespace) -> int:
    return randrange(1_000_000) if arguments.seed is None else int(arguments.seed)


def _flattened(record: CreationRecord | LevelRecord, seed: int) -> dict[str, object]:
    """The puzzle's keys and the figures side by side, so that the line can be read back as a puzzle."""
    figures = {key: value for key, value in record.items() if key != "puzzle"}
    return {**(record["puzzle"] or {}), **figures, "seed": seed}


def _write_creation(creation: Creation, seed: int, terminal: Terminal) -> None:
    terminal.remark(creation.message)
    text = reading.write(creation.puzzle, "text").removesuffix("\n") if creation.puzzle else None
    status = ExitStatus.YES if creation.reached else ExitStatus.STOPPED
    terminal.answer(status, _flattened(creation_record(creation), seed), text)


def _write_pack(recipe: Recipe, arguments: Namespace, terminal: Terminal) -> None:
    options = search_options(arguments, time_limit=arguments.time_limit or inf)
    count = 1 if arguments.count is None else arguments.count
    pack = designing.generate_pack(recipe, arguments.length[-1] or 0, count, options)
    while isinstance(step := terminal.run(designing.next_of_pack(pack), options.time_limit), Level):
        if step.grade and not terminal.as_json:
            terminal.remark(f"{step.puzzle.name}: {step.positions:,} positions, grade {step.grade}.")
        terminal.answer(
            ExitStatus.YES, _flattened(level_record(step), recipe.seed), reading.write(step.puzzle, "text")
        )
    terminal.remark(step.message)
    terminal.count(ExitStatus.YES if step.complete else ExitStatus.STOPPED)
