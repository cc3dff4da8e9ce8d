"""`slidewise census`."""

from argparse import Namespace

from ..core.draft import Draft
from ..core.moves import format_length
from ..design.census import Census
from ..errors import PuzzleError
from ..service import designing
from ..service.records import census_record, id_record
from .boards import side_by_side
from .charts import chart
from .inputs import PuzzleFile, search_options
from .terminal import ExitStatus, Terminal


def run(arguments: Namespace, terminal: Terminal) -> None:
    options = search_options(arguments)
    for _, puzzle in PuzzleFile(arguments, terminal, shows_notes=not terminal.as_json).good():
        job = designing.census(
            puzzle, options, turn=arguments.turn, diameter=arguments.diameter, top=arguments.top
        )
        terminal.introduce(puzzle)
        try:
            found = terminal.run(job, options.time_limit)
        except PuzzleError as error:
            terminal.refuse(error)
        else:
            terminal.answer(
                _exit_status(found), {**census_record(found), **id_record(puzzle)}, _report(found)
            )


def _exit_status(found: Census) -> ExitStatus:
    if not found.complete:
        return ExitStatus.STOPPED
    return ExitStatus.NO if found.length is None else ExitStatus.YES


def _report(found: Census) -> str:
    lines = [found.message]
    if found.components:
        if not found.complete:
            lines.append("Of the part that was seen:")
        lines += [f"Components: {found.components:,}", f"The largest: {found.largest:,} arrangements"]
        if found.solvable is not None:
            lines.append(f"Can reach the goal: {found.solvable:,}")
    if found.by_distance:
        lines += ["", f"Arrangements by {found.metric}s to the goal:", *chart(found.by_distance)]
    for puzzle, length in zip(found.hardest, found.lengths, strict=True):
        draft = Draft.of(puzzle)
        lines += [
            "",
            f"{puzzle.name}, {format_length(length, found.metric)}:",
            *side_by_side([draft.start, draft.goal]),
        ]
    return "\n".join(lines)
