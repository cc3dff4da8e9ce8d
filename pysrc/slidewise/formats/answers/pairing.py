"""Which part of a file answers which puzzle. Where that is in doubt, the puzzle is left ungraded."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain

from ...core.puzzle import Puzzle
from ...errors import Problem, PuzzleError
from ...support.messages import gettext, ngettext, number, quoted
from ..exact.json_text import json_lines
from ..notations.scanner import NUMBER_WORDS, VOCABULARY
from ..text import Line, Text, document, filled, paragraphs
from . import records, reports, tables
from .answer import MISSING, Answer, Entry, limit_for
from .assignment import Assignment, key_of
from .final import is_marked, without_thinking
from .headings import Heading, Kind, sections, unclear
from .playing import played

Placed = dict[int, list[Answer]]  # by the puzzle's place
Section = tuple[Heading, list[Line]]
LINKING = VOCABULARY - {"first", *NUMBER_WORDS}  # words that go on with an answer, and name no puzzle
# An underscore may be an ornament or part of the name. Trying only one start for the name keeps this linear.
LEAD = re.compile(r"(?>[#*_ ]*(?=[^\W\d][\w '-]{2}))([^\W\d][\w '-]{2,60})[*_]*+:")


def answer_lines(text: Text, puzzles: int) -> list[Line]:
    """Raises PuzzleError if the file is no text, or is too long for so many puzzles."""
    return document(text, limit_for(puzzles))


def paired(lines: Sequence[Line], assignment: Assignment) -> list[list[Answer]]:
    """For each puzzle its answer, or its several samples."""
    try:
        placed = _placed(lines, assignment)
    except PuzzleError as error:
        return [[Answer(error=error)]] * assignment.count
    return [placed.get(place, [MISSING]) for place in range(assignment.count)]


def _placed(lines: Sequence[Line], assignment: Assignment) -> Placed:
    rows = filled(lines)
    if not rows:
        return {0: [Answer()]} if assignment.count == 1 else {}
    is_reply = is_marked(rows[0].raw) and not rows[0].raw.lstrip().startswith(("{", "["))
    if (
        not is_reply
        and (in_json := json_lines(rows))
        and not any(map(assignment.could_be_answer, rows[: len(rows) - len(in_json)]))
    ):
        return _by_records(records.entries(in_json), assignment)
    if entries := reports.entries(lines) or tables.entries(lines):
        return _by_records(entries, assignment)
    lines = without_thinking(lines)
    if assignment.count == 1:
        return {0: [_only_answer(lines, assignment)]}
    if found := _without_header(sections(lines, assignment), assignment):
        return _by_headings(found, lines[: found[0][0].row], assignment)
    return _by_order(lines, assignment)


def _only_answer(lines: Sequence[Line], assignment: Assignment) -> Answer:
    """One puzzle takes the whole file, unless a heading calls it by its name."""
    if assignment.by_name:
        with suppress(PuzzleError):
            found = sections(lines, assignment)
            if sum(key_of(heading.name) in assignment.by_name for heading, _ in found) == 1:
                return next(
                    Answer(body) for heading, body in found if key_of(heading.name) in assignment.by_name
                )
    return Answer(lines)


def _doubt(message: str, line: Line | None) -> Answer:
    problem = Problem(message, line=line.number, column=line.spot()[1]) if line else Problem(message)
    return Answer([line] if line else [], error=PuzzleError(problem))


def _ambiguous(name: str, line: Line | None) -> Answer:
    return _doubt(gettext("{name} could mean more than one puzzle.", name=quoted(name)), line)


def _with_doubt_for_the_rest(placed: Placed, stray: Line | None, assignment: Assignment) -> Placed:
    """A puzzle is not marked missing while something is left over that could be its answer."""
    doubt = _doubt(gettext("No answer names this puzzle, but this could be its answer."), stray)
    return {place: placed.get(place, [doubt]) for place in range(assignment.count)}


def _check_counting(names: Iterable[str], assignment: Assignment) -> None:
    for name in names:
        if re.fullmatch(r"\D*0+", name) and not assignment.meant(name):
            raise unclear(gettext("The answers count from 0, and the puzzles from 1."))


def _meant_by(entry: Entry, assignment: Assignment) -> set[int]:
    """A record may also have a row's id or a student's name, so an exact name goes before a number."""
    exact = (assignment.by_name[key] for key in map(key_of, entry.names) if key in assignment.by_name)
    return next(chain(exact, filter(None, map(assignment.meant, entry.names))), set())


def _by_records(entries: Sequence[Entry], assignment: Assignment) -> Placed:
    meanings = [_meant_by(entry, assignment) for entry in entries]
    if assignment.count == 1 and (len(entries) == 1 or not any(entry.names for entry in entries)):
        return {0: [entry.answer for entry in entries]}
    if order := assignment.in_order(len(entries)):
        agree = all(
            place in meant or not entry.names
            for place, meant, entry in zip(order, meanings, entries, strict=True)
        )
        if agree or not (assignment.by_name or any(meanings)):
            return {place: [entry.answer] for place, entry in zip(order, entries, strict=True)}
    if not any(entry.names for entry in entries):
        raise _miscounted(len(entries), assignment)
    _check_counting((entry.names[0] for entry in entries if entry.names), assignment)
    placed: Placed = defaultdict(list)
    for entry, meant in zip(entries, meanings, strict=True):
        line = next(iter(entry.answer.lines), None)
        for place in meant:
            placed[place].append(entry.answer if len(meant) == 1 else _ambiguous(entry.names[0], line))
    strays = [entry.answer for entry, meant in zip(entries, meanings, strict=True) if not meant]
    if not strays:
        return placed
    if strays[0].error:
        return {place: placed.get(place, [strays[0]]) for place in range(assignment.count)}
    return _with_doubt_for_the_rest(placed, next(iter(strays[0].lines), None), assignment)


def _without_header(found: list[Section], assignment: Assignment) -> list[Section]:
    """The student's own header may look like headings, as `Period 3` does, but has no answer under them."""
    first = next(
        (at for at, (_, body) in enumerate(found) if any(map(assignment.could_be_answer, body))), None
    )
    if first is None:
        return found
    later = {place for heading, _ in found[first:] for place in assignment.meant(heading.name)}
    style = found[first][0].words

    def is_own(heading: Heading) -> bool:
        meant = assignment.meant(heading.name)
        return not meant or meant <= later or (heading.kind is Kind.OTHER and heading.words != style)

    kept = [section for section in found[:first] if not is_own(section[0])] + found[first:]
    # A header such as `Class 2` may also stand above answers that have no headings at all.
    (heading, body), *others = kept
    is_header = not others and heading.kind is Kind.OTHER and heading.words and heading.rest.blank
    return [] if is_header and assignment.in_order(len(_parts(body, assignment))) else kept


def _lead(line: Line, assignment: Assignment) -> str | None:
    """The words of `third: X+2`, which answers some puzzle under a name of its own."""
    found = LEAD.match(line.text)
    if not found or not LINKING.isdisjoint(found[1].lower().split()):
        return None
    return found[1] if assignment.is_moves_or_claim(line.text[found.end() :]) else None


def _stranger_in(body: Sequence[Line], assignment: Assignment) -> int | None:
    """Where an answer under an unknown name begins, after the section's own."""
    if any(is_marked(line.raw) for line in body):
        return None
    first = next((at for at, line in enumerate(body) if assignment.could_be_answer(line)), len(body))
    return next((at for at in range(first + 1, len(body)) if _lead(body[at], assignment)), None)


def _second_answer_in(answer: Answer, puzzle: Puzzle, assignment: Assignment) -> Line | None:
    """In an answer that cannot be read, a further line may be one whose heading was left out."""
    rows = filled(answer.lines)
    further = next((line for line in rows[1:] if assignment.could_be_answer(line)), None)
    if further:
        try:
            played(answer, puzzle)
        except PuzzleError:
            return further
    return None


def _by_headings(found: Sequence[Section], header: Sequence[Line], assignment: Assignment) -> Placed:
    _check_counting((heading.name for heading, _ in found), assignment)
    meanings = [assignment.meant(heading.name) for heading, _ in found]
    has_gaps = not set(assignment.puzzles) <= set().union(*meanings)
    times = Counter(place for meant in meanings for place in meant)
    placed: Placed = {}
    strays = [line for line in header if assignment.could_be_answer(line)] if has_gaps else []
    for at, ((heading, body), meant) in enumerate(zip(found, meanings, strict=True)):
        if has_gaps and (stranger := _stranger_in(body, assignment)):
            strays.append(body[stranger])
            body = body[:stranger]
        is_clear = len(meant) == 1 and times[min(meant)] == 1
        if not is_clear:
            strays += filled(body)[:1]
        for place in meant:
            if len(meant) > 1:
                placed[place] = [_ambiguous(heading.name, heading.rest)]
            elif not is_clear:
                placed[place] = [
                    _doubt(gettext("{name} is answered twice.", name=quoted(heading.name)), heading.rest)
                ]
            else:
                following = found[at + 1][0] if at + 1 < len(found) else None
                placed[place] = [_section_answer(heading, body, following, assignment, times)]
    if has_gaps and not strays:
        sound = (
            (placed[place][0], puzzle) for place, puzzle in assignment.puzzles.items() if place in placed
        )
        strays = list(
            filter(None, (_second_answer_in(answer, puzzle, assignment) for answer, puzzle in sound))
        )
    return _with_doubt_for_the_rest(placed, strays[0], assignment) if strays else placed


def _section_answer(
    heading: Heading, body: list[Line], following: Heading | None, assignment: Assignment, times: Counter[int]
) -> Answer:
    """An unclear next heading of another style, such as `Attempt 2:`, may be part of this answer."""
    if following and following.kind is Kind.OTHER and following.words != heading.words:
        meant = assignment.meant(following.name)
        is_clear = len(meant) == 1 and times[min(meant)] == 1
        if not is_clear or (following.words and not filled(body)):
            message = gettext(
                "{name} could be a heading, or part of this answer.", name=quoted(following.name)
            )
            return _doubt(message, following.rest)
    return Answer(body) if filled(body) else MISSING


def _trimmed(parts: list[list[Line]], assignment: Assignment) -> list[list[Line]]:
    """Without a header or a farewell."""
    answers = [at for at, part in enumerate(parts) if any(map(assignment.could_be_answer, part))]
    return parts[answers[0] : answers[-1] + 1] if answers else []


def _parts(lines: Sequence[Line], assignment: Assignment) -> list[list[Line]]:
    """The answers of a text without headings: its paragraphs, or the lines of its only one."""
    widely_spaced = _trimmed(paragraphs(lines, 2), assignment)  # boards have blank lines within an answer
    if len(widely_spaced) > 1 and assignment.in_order(len(widely_spaced)):
        return widely_spaced
    parts = _trimmed(paragraphs(lines), assignment)
    if len(parts) != 1 or assignment.in_order(1):
        return parts
    return _trimmed([[line] for line in parts[0]], assignment)


def _miscounted(answers: int, assignment: Assignment) -> PuzzleError:
    return unclear(
        ngettext(
            "This has {count} answer, for {puzzles} puzzles.",
            "This has {count} answers, for {puzzles} puzzles.",
            answers,
            puzzles=number(assignment.count),
        )
    )


def _by_order(lines: Sequence[Line], assignment: Assignment) -> Placed:
    parts = _parts(lines, assignment)
    leads = {lead: line for part in parts for line in part if (lead := _lead(line, assignment))}
    if len(leads) > 1 and not any(is_marked(line.raw) for line in lines):
        name, line = next(iter(leads.items()))
        raise unclear(gettext("No puzzle is called {name}.", name=quoted(name)), line)
    order = assignment.in_order(len(parts))
    if order is None:
        raise _miscounted(len(parts), assignment)
    return {place: [Answer(part)] for place, part in zip(order, parts, strict=True)}
