"""Reads one answer, and plays it as far as it is legal."""

from dataclasses import replace

from ...core.moves import Move
from ...core.puzzle import Puzzle
from ...core.replay import Replay, replay
from ..exact.json_text import json_lines
from ..notations.choose import read_moves
from ..notations.parsed import Parsed, check_count
from ..notations.remarks import is_statistic
from ..notations.scanner import Scanner
from ..text import filled
from . import claims, records
from .answer import Answer
from .final import check_thinking_ended, final_answer, without_thinking

CELLS_PER_MOVE = 10  # on average, in an answer of the most moves


def played(answer: Answer, puzzle: Puzzle, notation: str | None = None) -> Replay:
    """Raises PuzzleError if it cannot be read."""
    if answer.error:
        raise answer.error
    if answer.parsed:
        return _replayed(answer.parsed, puzzle)
    untouched, scanner = replay(puzzle, ()), Scanner.of(puzzle)
    lines = without_thinking(answer.lines)
    check_thinking_ended(lines)
    lines = final_answer(lines, scanner.labels)
    rows = filled(lines)
    if not rows:
        is_right = answer.is_given and untouched.position.is_solved
        return untouched if is_right else replace(untouched, instead="missing")
    if in_json := json_lines(rows):
        return played(records.only_answer(in_json), puzzle, notation)
    statistics = {line for line in rows if is_statistic(line, scanner.labels)}
    if len(statistics) < len(rows):
        lines, rows = (
            [line for line in lines if line not in statistics],
            [r for r in rows if r not in statistics],
        )
    if len(rows) == 1 and claims.says_no_answer(rows[0].text):
        return replace(untouched, instead="missing")
    if len(rows) == 1 and claims.says_nothing_to_do(rows[0].text):
        return untouched
    if claims.claims_no_solution(rows, scanner):
        return replace(untouched, instead="claim")
    parsed = read_moves(lines, puzzle, notation)
    left_out = [line.number for line in statistics if line is not rows[0]]
    return _replayed(parsed._replace(skipped=[*parsed.skipped, *left_out]), puzzle)


def _replayed(parsed: Parsed, puzzle: Puzzle) -> Replay:
    check_count(len(parsed.moves))
    check_count(sum(len(move.path) for move in parsed.moves if isinstance(move, Move)) // CELLS_PER_MOVE)
    notation = parsed.notation if parsed.moves or parsed.notation == "table" else None
    return replace(
        replay(puzzle, parsed.moves), notation=notation, skipped=tuple(sorted(set(parsed.skipped)))
    )
