"""What an answer may say in the place of moves: that there is no solution, nothing to do, or no answer."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...errors import error_at
from ...support.messages import gettext
from ..notations.remarks import TRAVEL, foreign_words
from ..notations.scanner import Scanner
from ..notations.writing import NO_ANSWER, NO_MOVES
from ..text import Line

LONGEST = 500
SENTENCE_END = re.compile(r"(?<=[.!?])\s++")
HEADING = r"(?:\d+[.):] +)?(?:[*_]*(?:answer|solution|result|moves|length)[*_]* ?[:=][*_]* *)?"
LEAD = rf"[\W_]{{0,9}}?{HEADING}"
SUBJECT = r"(?:there is|there's|it's|is|has|(?:it|this|the)(?: puzzle| board| one)?(?: is| has)?) "
PHRASE = (
    r"no solutions?(?: exists?| (?:was |is )?(?:found|possible))?|impossible(?: to solve)?|"
    r"unsolvable|insoluble|not (?:solvable|possible)|can(?:not|'t) be solved|"
    r"(?:sin|no (?:tiene|hay)) solución|无解"  # in the page's other languages
)
REASON = r"[*_]*(?: ?\([^()]*\)|,? (?:because|since|porque) .*|[，,]?因为.*)?"
CLAIM = re.compile(
    rf"{LEAD}(?:{SUBJECT})?[*_]*(?:{PHRASE}){REASON}[^\w?]*|\s*{HEADING}([*_`$]*)-1\1[. ]*", re.IGNORECASE
)
MENTION = re.compile(rf"\b(?:{PHRASE})\b", re.IGNORECASE)
GIVING_UP = re.compile(
    r"(?i)\b(?:time[d -]*(?:out|limit)|limit|ga?i?ve up|out of (?:time|memory)|too (?:hard|long)|"
    r"tiempo|límite)|超时|时限"
)
NOTHING_TO_DO = re.compile(rf"{LEAD}(?:is )?{NO_MOVES}\W*", re.IGNORECASE)
NOTHING_GIVEN = re.compile(
    rf"{LEAD}(?:{NO_ANSWER}|skip(?:ped)?|n/a)\W*|\s*(?:\d+[.):] *)?[-?]?\s*", re.IGNORECASE
)
WORDS_AND_COLON = re.compile(r"[^:]{1,200}:")


class Sentence(NamedTuple):
    row: int  # the index of its line
    line: Line  # that part of the line


def sentences_of(lines: Sequence[Line]) -> Iterator[Sentence]:
    for row, line in enumerate(lines):
        start = 0
        for end in SENTENCE_END.finditer(line.raw):
            yield Sentence(row, Line(line.number, line.raw[start : end.start()], line.offset + start))
            start = end.end()
        yield Sentence(row, Line(line.number, line.raw[start:], line.offset + start))


def _matches(pattern: re.Pattern[str], text: str) -> bool:
    return len(text := text.strip()) <= LONGEST and pattern.fullmatch(text) is not None


def is_claim(text: str) -> bool:
    """One of the phrases, alone, or with its reason in brackets or after "because"."""
    return _matches(CLAIM, text)


def says_nothing_to_do(text: str) -> bool:
    return _matches(NOTHING_TO_DO, text)


def says_no_answer(text: str) -> bool:
    return _matches(NOTHING_GIVEN, text)


def _is_claim_after_words(text: str, scanner: Scanner) -> bool:
    """Such as `Ann's answer: impossible`. But `Solution found: -1` and `Unsolvable: not possible` are not."""
    lead = WORDS_AND_COLON.match(text)
    if not lead or MENTION.search(lead[0]) or scanner.holds_move(lead[0]):
        return False
    return is_claim(text[lead.end() :]) and MENTION.search(text) is not None


def claims_no_solution(lines: Sequence[Line], scanner: Scanner) -> bool:
    """Words may come before the claim, but no moves, and nothing after it. Raises PuzzleError otherwise."""
    if len(lines) == 1 and is_claim(lines[0].text):
        found = [lines[0]]
    elif len(lines) > 50 and not any(MENTION.search(line.raw) for line in lines):
        return False
    else:
        found = [each.line for each in sentences_of(lines) if re.search(r"[^\W\d]|-1", each.line.raw)]
    claims = [line for line in found if is_claim(line.text) or _is_claim_after_words(line.text, scanner)]
    if not claims:
        return False
    others = [line for line in found if line not in claims]
    with_moves = [line for line in others if _is_moves(line.text, scanner)]
    if with_moves and not any(MENTION.search(line.text) for line in claims):
        return False  # a -1 among moves is left to their notation
    if with_moves:
        raise error_at(
            *with_moves[0].spot(), gettext("This gives moves, and also says that there is no solution.")
        )
    if doubt := next((line for line in found if GIVING_UP.search(line.text)), None):
        raise error_at(*doubt.spot(), gettext("This may only say that no solution was found in time."))
    if found[-1] not in claims:
        message = gettext('Only a reason may follow "no solution", in brackets or after "because".')
        raise error_at(*found[found.index(claims[-1]) + 1].spot(), message)
    return True


def _is_moves(text: str, scanner: Scanner) -> bool:
    is_date = re.fullmatch(r"[\d/.-]{8,10}", text.strip())
    has_travel = TRAVEL.search(text) and not is_date and foreign_words(text, scanner.labels) < 2
    return scanner.begins_with_move(text) or (
        bool(has_travel) and (scanner.holds_move(text) or not foreign_words(text, scanner.labels))
    )
