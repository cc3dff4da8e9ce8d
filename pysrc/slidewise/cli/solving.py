"""`slidewise solve` and `slidewise convert`."""

from argparse import Namespace
from functools import partial

from ..draft import Draft
from ..errors import PuzzleError
from ..formats.choose import WRITERS
from ..formats.exact import one_line
from ..formats.exact.text_form import piece_settings
from ..formats.notations.choose import NOTATIONS
from ..formats.notations.marks import NO_ANSWER, NO_MOVES, NO_SOLUTION
from ..puzzle import Puzzle
from ..records import Record, id_record, puzzle_record, solution_record
from ..rules import Rules
from ..search.solver import Result, solving
from ..search.work import Listener, finish
from .inputs import Turnstile, all_puzzles, budget_of, good_puzzles, shown
from .jobs import in_turn
from .terminal import Outcome, Terminal

OUTCOMES = {
    "optimal": Outcome.YES,
    "best-found": Outcome.YES,
    "unsolvable": Outcome.NO,
    "stopped": Outcome.STOPPED,
}


def introduce(puzzle: Puzzle, terminal: Terminal, number: int) -> None:
    draft, roles = Draft.of(puzzle), Rules(puzzle).roles
    settings = [f"{key}: {value}" for key, value in piece_settings(draft).items() if value]
    heading = [text for text in (puzzle.name, puzzle.note) if text]
    terminal.say("\n" * (number > 0) + "".join(f"{text}\n" for text in heading))
    terminal.boards([draft.start, draft.goal], frozenset(roles if len(set(roles.values())) == 1 else ()))
    for line in settings:
        terminal.say(f"  {line}")
    terminal.say()


def solved(puzzle: Puzzle, arguments: Namespace, listener: Listener | None) -> Result:
    work = solving(puzzle, budget_of(arguments), arguments.metric, arguments.engine, method=arguments.method)
    return finish(work, listener)


def _answer(
    arguments: Namespace, puzzle: Puzzle | PuzzleError, listener: Listener | None
) -> tuple[Record, str] | PuzzleError:
    if isinstance(puzzle, PuzzleError):
        return puzzle
    try:
        result = solved(puzzle, arguments, listener)
    except PuzzleError as error:
        return error
    record = solution_record(result, puzzle, explained=arguments.explain)
    if not arguments.notation:
        return record, "" if arguments.json else _report(result, arguments.explain)
    if result.length is None:
        return record | {"text": None}, NO_SOLUTION if result.status == "unsolvable" else NO_ANSWER
    try:
        written = NOTATIONS[arguments.notation](result.moves, puzzle)
    except PuzzleError as error:
        return error
    return record | {"text": written}, written.removesuffix("\n") if result.moves else NO_MOVES


def solve(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.explain and arguments.notation and not arguments.json:
        raise PuzzleError("--notation writes only the moves. To explain them too, add --json.")
    turnstile, answered, owed = Turnstile(arguments, terminal, noted=not arguments.notation), 0, 0
    between = "\n\n" if arguments.notation == "boards" else "\n"
    puzzles, task = all_puzzles(arguments, terminal), partial(_answer, arguments)
    with in_turn(task, puzzles, arguments.jobs, terminal, arguments.time_limit) as answers:
        for puzzle, answer in answers:
            if not turnstile.admits(puzzle):
                owed += 1
                continue
            if not terminal.as_json and not arguments.notation:
                introduce(puzzle, terminal, answered)
            if isinstance(found := answer(), PuzzleError):
                terminal.refuse(found, shown(arguments.file))
                owed += 1
                continue
            record, text = found
            if arguments.notation:  # every puzzle keeps its place, so that the answers pair by order
                terminal.remark(record["message"])
                text = between * bool(answered) + f"{NO_ANSWER}\n{between}" * owed + text
            terminal.answer(OUTCOMES[record["status"]], record, text)
            answered, owed = answered + 1, 0
    if answered and owed and arguments.notation and not terminal.as_json:
        terminal.say("\n".join([f"{between}{NO_ANSWER}"] * owed))


def _report(result: Result, explained: bool) -> str:
    width = len(str(len(result.moves))) + 2
    lines = [f"{at:>{width}}. {move}" for at, move in enumerate(result.moves, 1)]
    if explained:  # after a #, which `verify` passes over
        column = max(map(len, lines), default=0)
        for at, reason in enumerate(result.reasons):
            lines[at] = f"{lines[at]:{column}}  # {reason.message}" if reason else lines[at]
        for first, stage in zip([0, *(stage.end for stage in result.stages)], result.stages, strict=False):
            lines[first] = f"# {stage.message}\n{lines[first]}"
    return "\n".join([result.message, *lines])


def convert(arguments: Namespace, terminal: Terminal) -> None:
    names_dropped = False
    for number, found in enumerate(good_puzzles(arguments, terminal)):
        puzzle = one_line.relabelled(found) if arguments.relabel else found
        try:
            text = WRITERS[arguments.to](puzzle)
        except PuzzleError as error:
            terminal.refuse(error, shown(arguments.file))
            continue
        if (puzzle.name or puzzle.id) and arguments.to == "line" and not names_dropped:
            terminal.remark("The one-line form has no place for a puzzle's name or id.")
            names_dropped = True
        record = (
            puzzle_record(puzzle) | id_record(puzzle) | ({} if arguments.to == "json" else {"text": text})
        )
        terminal.answer(Outcome.YES, record, "\n" * (number > 0 and arguments.to == "text") + text[:-1])
