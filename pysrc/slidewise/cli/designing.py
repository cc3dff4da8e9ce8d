"""`slidewise analyze`, `generate` and `harder`."""

from argparse import Namespace
from functools import partial
from math import inf
from random import randrange

from ..design.analysis import Analysis, analysing
from ..design.generation import Creation, Order, generating, hardening
from ..design.graph import EXPORTS, exporting
from ..design.packs import Packing, next_level
from ..errors import PuzzleError
from ..formats.exact import text_form
from ..limits import DEFAULT_SECONDS
from ..puzzle import Puzzle
from ..records import Record, analysis_record, creation_record, id_record, level_record
from ..search.work import Budget, LimitReached, Listener, finish
from ..words import counted
from .inputs import Turnstile, all_puzzles, budget_of, good_puzzles
from .jobs import in_turn
from .outputs import check_apart, numbered, replacing
from .solving import introduce
from .terminal import Outcome, Terminal

CHART_ROWS, CHART_WIDTH = 20, 40


def _chart(sizes: list[int]) -> list[str]:
    span = -(-len(sizes) // CHART_ROWS)
    bins = {first: sum(sizes[first : first + span]) for first in range(0, len(sizes), span)}
    rows = []
    for first, total in bins.items():
        last = min(first + span, len(sizes)) - 1
        bar = "█" * max(1, CHART_WIDTH * total // max(bins.values()))
        rows.append(f"{f'{first}-{last}' if last > first else first:>9} {bar} {total:,}")
    return rows


def _report(found: Analysis) -> str:
    optima = ", ".join(
        counted(length, metric) for metric, length in found.lengths.items() if length is not None
    )
    facts = {
        "Optimum": optima or ("unsolvable" if found.lengths else None),
        "Shortest solutions": None if found.solutions is None else f"{found.solutions:,}",
        "Can never move": None if found.immobile is None else " ".join(found.immobile) or "none",
        "Needless": " ".join(found.needless) or "none" + " found" * bool(found.undecided),
    }
    lines = [
        found.message,
        *(f"{name}: {'unknown' if fact is None else fact}" for name, fact in facts.items()),
    ]
    if found.undecided:
        lines.append(f"Perhaps needless too: {' '.join(found.undecided)}")
    if found.hardest:
        lines += ["", f"Positions by {found.metric}s to the goal:", *_chart(found.by_distance), ""]
        lines.append(f"The hardest start, {counted(len(found.by_distance) - 1, found.metric)}:")
        lines += [f"  {row}" for row in text_form.grid_lines(found.hardest.start.grid())]
    return "\n".join(lines)


def _outcome(found: Analysis) -> Outcome:
    if found.solutions is None:
        return Outcome.STOPPED
    return Outcome.NO if found.length is None else Outcome.YES


def _export(puzzle: Puzzle, to: str, place: int, arguments: Namespace, terminal: Terminal) -> None:
    try:
        path = numbered(getattr(arguments, to), place)
        with replacing(path) as file, terminal.progress(arguments.time_limit) as listener:
            finish(exporting(puzzle, to, file.write, budget_of(arguments), arguments.engine), listener)
    except LimitReached as stop:
        terminal.remark(f"{path} was not written: {stop}.")
        terminal.count(Outcome.STOPPED)
    except PuzzleError as error:
        terminal.refuse(error)


def _analysis(
    arguments: Namespace, puzzle: Puzzle | PuzzleError, listener: Listener | None
) -> tuple[Outcome, Record, str]:
    if isinstance(puzzle, PuzzleError):
        return Outcome.BAD_INPUT, {}, ""
    work = analysing(puzzle.counted_in(arguments.metric), budget_of(arguments), engine=arguments.engine)
    found = finish(work, listener)
    return _outcome(found), analysis_record(found) | id_record(puzzle), _report(found)


def analyze(arguments: Namespace, terminal: Terminal) -> None:
    exports = {to: path for to in EXPORTS if (path := getattr(arguments, to))}
    for to, path in exports.items():
        check_apart(path, to, arguments)
    if len({path.resolve() for path in exports.values()}) < len(exports):
        raise PuzzleError("--csv and --graphml name the same file. Give each its own.")
    turnstile, begun = Turnstile(arguments, terminal, noted=not terminal.as_json), False
    puzzles, task = all_puzzles(arguments, terminal), partial(_analysis, arguments)
    with in_turn(task, puzzles, arguments.jobs, terminal, arguments.time_limit) as analyses:
        for place, (found, analysis) in enumerate(analyses):
            if not turnstile.admits(found):
                continue
            puzzle = found.counted_in(arguments.metric)
            if not terminal.as_json:
                introduce(puzzle, terminal, begun)
            begun = True
            terminal.answer(*analysis())
            for to in exports:
                _export(puzzle, to, place, arguments, terminal)


def _deliver(creation: Creation, seed: int, terminal: Terminal) -> None:
    record = creation_record(creation)
    terminal.remark(creation.message)
    text = text_form.write(creation.puzzle).removesuffix("\n") if creation.puzzle else None
    outcome = Outcome.YES if creation.reached else Outcome.STOPPED
    terminal.answer(outcome, (record.pop("puzzle") or {}) | record | {"seed": seed}, text)


def _seed(arguments: Namespace) -> int:
    return randrange(1_000_000) if arguments.seed is None else int(arguments.seed)


def _deliver_pack(packing: Packing, seed: int, budget: Budget, terminal: Terminal) -> None:
    work = packing.levels(budget)
    while True:
        with terminal.progress(budget.left) as listener:
            level = next_level(work, listener)
        if not level:
            break
        record, text = level_record(level), text_form.write(level.puzzle)
        if level.grade and not terminal.as_json:
            terminal.remark(
                f"{level.puzzle.name}: {counted(level.positions, 'position')}, grade {level.grade}."
            )
        terminal.answer(Outcome.YES, record.pop("puzzle") | record | {"seed": seed}, text)
    terminal.remark(packing.message)
    terminal.count(Outcome.YES if packing.complete else Outcome.STOPPED)


def generate(arguments: Namespace, terminal: Terminal) -> None:
    (least, *greatest), board = arguments.length, (arguments.size, arguments.pieces, arguments.walls)
    order = Order(arguments.rules, least, *board, arguments.metric, _seed(arguments))
    if greatest or arguments.count is not None:
        packing = Packing(
            order,
            arguments.length[-1] or 0,
            1 if arguments.count is None else arguments.count,
            arguments.engine,
        )
        _deliver_pack(
            packing, order.seed, Budget(arguments.time_limit or inf, arguments.memory_limit), terminal
        )
        return
    arguments.time_limit = arguments.time_limit or DEFAULT_SECONDS
    with terminal.progress(arguments.time_limit) as listener:
        creation = finish(generating(order, budget_of(arguments), arguments.engine), listener)
    _deliver(creation, order.seed, terminal)


def harder(arguments: Namespace, terminal: Terminal) -> None:
    for puzzle in good_puzzles(arguments, terminal):
        locked, seed = frozenset(arguments.lock), _seed(arguments)
        work = hardening(
            puzzle.counted_in(arguments.metric), locked, seed, budget_of(arguments), arguments.engine
        )
        try:
            with terminal.progress(arguments.time_limit) as listener:
                creation = finish(work, listener)
        except PuzzleError as error:
            terminal.refuse(error)
        else:
            _deliver(creation, seed, terminal)
