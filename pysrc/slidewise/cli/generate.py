"""`slidewise generate` and `slidewise harder`."""

from argparse import Namespace
from math import inf
from random import randrange

from ..design.generation import Creation
from ..design.packs import Level
from ..design.recipes import Recipe
from ..errors import PuzzleError
from ..service import designing, reading
from ..service.records import CreationRecord, LevelRecord, creation_record, level_record
from ..support.limits import DEFAULT_SECONDS
from .inputs import PuzzleFile, search_options
from .terminal import ExitStatus, Terminal


def run(arguments: Namespace, terminal: Terminal) -> None:
    least, *greatest = arguments.length
    seed = _seed(arguments)
    recipe = Recipe(
        arguments.rules, least, arguments.size, arguments.pieces, arguments.walls, arguments.metric, seed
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
