"""`slidewise draw`."""

from argparse import Namespace

from ..drawing import FORMS, encoded, picture_of
from ..errors import PuzzleError
from ..records import id_record, result_record
from ..words import listed
from .inputs import numbered_puzzles
from .outputs import check_apart, numbered, replacing
from .solving import OUTCOMES, solved
from .terminal import Outcome, Terminal


def draw(arguments: Namespace, terminal: Terminal) -> None:
    form = arguments.output.suffix[1:].lower()
    if form not in FORMS:
        raise PuzzleError(
            f"The name after --output must end in {listed((f'.{each}' for each in FORMS), 'or')}."
        )
    if arguments.solution and form == "png":
        raise PuzzleError(
            "A PNG cannot move. For the solution, give --output a name that ends in .gif or .svg."
        )
    check_apart(arguments.output, "output", arguments)
    for place, puzzle in numbered_puzzles(arguments, terminal):
        try:
            path = numbered(arguments.output, place)
        except PuzzleError as error:
            terminal.refuse(error)
            continue
        with terminal.progress(arguments.time_limit) as listener:
            result = solved(puzzle, arguments, listener) if arguments.solution else None
        record = (result_record(result) if result else {"name": puzzle.name}) | {"note": puzzle.note}
        record |= id_record(puzzle)
        if result and result.length is None:
            terminal.answer(
                OUTCOMES[result.status],
                record | {"output": None},
                f"{result.message} {path} was not written.",
            )
            continue
        try:
            data = encoded(picture_of(result or puzzle), form)
        except PuzzleError as error:
            terminal.refuse(error)
            continue
        with replacing(path) as file:
            file.buffer.write(data)
        lines = puzzle.note, result.message if result else "", f"Wrote {path}."
        terminal.answer(Outcome.YES, record | {"output": str(path)}, "\n".join(filter(None, lines)))
