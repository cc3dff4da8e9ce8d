"""Reasons and stages, against an independent replay."""

import json
from itertools import groupby, pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import slidewise
from slidewise import Move
from slidewise.cli import main
from slidewise.teaching.explanation import Explanation
from slidewise.teaching.milestones import Gain
from tests.support import naive
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, METRICS, SAMPLES, shipped, small_puzzles


def expected_reasons(puzzle, moves):
    """Straight from the definitions, in quadratic time."""
    states = [naive.play(puzzle, moves[:count])[0] for count in range(len(moves) + 1)]

    def entered(at):
        piece, path = moves[at].piece, moves[at].path
        steps = (
            naive.play(puzzle, [*moves[:at], Move(piece, path[:end])])[0] for end in range(len(path) + 1)
        )
        return set().union(*(state[piece] for state in steps)) - states[at][piece]

    def first_into(cells, label, since):
        return next(
            (at for at in range(since, len(moves)) if moves[at].piece != label and cells & enters[at]), None
        )

    enters, goal = list(map(entered, range(len(moves)))), naive.pieces(puzzle["goal"])
    for label, own in groupby(range(len(moves)), key=lambda at: moves[at].piece):
        run = list(own)
        before, after = states[run[0]][label], states[run[-1] + 1][label]
        again = next((at for at in range(run[-1] + 1, len(moves)) if moves[at].piece == label), None)
        wanted = any(
            where == after and (not naive.by_label(puzzle) or label in naive.stand_ins(puzzle, name))
            for name, where in goal.items()
        )
        clears = first_into(before - after, label, run[-1])
        passes = first_into(set().union(*(enters[at] for at in run)) - before, label, run[-1])
        if wanted and again is None:
            reason = "arrives", None
        elif clears is not None and (again is None or clears < again):
            reason = "clears", clears
        else:
            reason = None if passes is None else ("passes", passes)
        yield from [reason] * len(run)


def check_claims(puzzle, moves):
    """Each stage says something that a replay shows to be false at its start and true at its end."""
    goal, start = naive.pieces(puzzle["goal"]), 0
    for claim in Explanation(slidewise.read(puzzle), moves).claims:
        before, after = (naive.play(puzzle, moves[:count])[0] for count in (start, claim.end))
        start = claim.end
        assert all(after[piece.label] == set(piece.cells) for piece in claim.pieces)
        assert all(before[piece.label] != after[piece.label] for piece in claim.blockers)
        assert any(before[piece.label] != after[piece.label] for piece in claim.pieces)
        if claim.gain is not Gain.LINE:
            assert all(before[piece.label] != after[piece.label] for piece in claim.pieces)
        if claim.gain in (Gain.ARRIVES, Gain.LINE):
            assert all(after[piece.label] in goal.values() for piece in claim.pieces)
        if claim.gain is Gain.COMPLETES:
            assert naive.is_solved(puzzle, after)


def check_links(puzzle, moves):
    """Why? says "lets" only of a later move that could be made at once."""
    found = Explanation(slidewise.read(puzzle), moves)
    for at, move in enumerate(moves):
        if found.why(at).startswith(f"Moving {move.piece} lets"):
            later = found.chain(at)[1]
            end = next(index for index in range(at, later + 1) if moves[index].piece != move.piece)
            own = [each for each in moves[end : later + 1] if each.piece == moves[later].piece]
            assert naive.play(puzzle, [*moves[:end], *own])[1] is None


@pytest.mark.parametrize("puzzle", [KLOTSKI, *shipped("puzzles")[:60:3], *shipped("puzzles")[60::12]])
def test_the_librarys_stages_and_answers_to_why_are_true(puzzle):
    moves = slidewise.solve(slidewise.read(puzzle)).moves
    check_claims(puzzle, moves)
    check_links(puzzle, moves)


def kinds(reasons):
    return [each and (each.kind, each.move) for each in reasons]


@settings(max_examples=200)
@given(small_puzzles(), st.sampled_from(METRICS), st.randoms(use_true_random=True))
def test_every_reason_is_true_and_the_stages_cover_the_solution(puzzle, metric, random):
    """A few idle moves come first, since a shortest solution has few without a reason."""
    position, moves = slidewise.Position(slidewise.read(puzzle)), []
    for _ in range(random.randrange(8)):
        moves += random.sample(legal := position.legal_moves(metric), min(1, len(legal)))
        position = position.after(moves[-1]) if legal else position
    result = slidewise.solve(position.puzzle, metric=metric)
    assume(result.length is not None and (moves := [*moves, *result.moves]))
    found = Explanation(slidewise.read(puzzle), moves)
    assert kinds(found.reasons) == list(expected_reasons(puzzle, moves))
    ends = [stage.end for stage in found.stages]
    assume(naive.play(puzzle, moves)[0] != naive.pieces(puzzle["start"]))
    assert ends == sorted(set(ends)) and ends[0] > 0 and ends[-1] == len(moves) and len(ends) <= 12
    assert all(found.why(at).endswith(".") for at in range(len(moves))) and found.idea()
    check_claims(puzzle, moves)
    check_links(puzzle, moves)


def test_nearly_every_move_of_a_shortest_solution_has_a_reason():
    results = [slidewise.solve(slidewise.read(each)) for each in shipped("puzzles")[::4]]
    reasons = [reason for result in results for reason in result.reasons]
    assert reasons.count(None) <= 0.02 * len(reasons)


def test_why_follows_the_chain_to_the_target():
    puzzle = slidewise.read("..BB../...A../XX.A../...CC./....../......")
    moves = slidewise.verify(puzzle, "B-1 A-1 X+4").moves
    found = Explanation(puzzle, moves, names={"A": "the green car"})
    assert found.why(0) == "Moving B lets the green car go up. Moving the green car lets X out."
    assert [each.message for each in found.stages] == ["Move the green car aside, then drive X out"]


def test_klotski_has_a_plan_of_unequal_stages():
    ends = [0, *(stage.end for stage in slidewise.solve(slidewise.read(KLOTSKI)).stages)]
    lengths = [after - before for before, after in pairwise(ends)]
    assert 5 <= len(lengths) <= 9 and max(lengths) > 2 * min(lengths)


def test_the_command_explains_and_verify_reads_that(capsys, tmp_path):
    main(["solve", str(SAMPLES / "grid.txt"), "--explain", "--json"])
    record = json.loads(capsys.readouterr().out)
    assert record["reasons"][-1] == {"kind": "arrives", "move": None, "message": "to reach the exit"}
    assert record["stages"][-1].keys() == {"end", "message", "piece"} and record["stages"][-1]["end"] == 12
    main(["solve", str(SAMPLES / "grid.txt"), "--explain"])
    assert slidewise.verify(slidewise.read(FIRST_DRIVE), capsys.readouterr().out).gap == 0


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("XX.A/...A/....", (2, Move("A", "D"), "to let X out", True)),
        ("..XX", (0, None, None, True)),
        ("XXA./..A.", (None, None, None, True)),
    ],
)
def test_hint(rows, expected):
    hint = slidewise.hint(slidewise.Position(slidewise.read(rows)))
    assert (hint.distance, hint.move, hint.reason and hint.reason.message, hint.proved) == expected


def test_the_traditional_layouts_have_their_optima_and_come_easiest_first():
    layouts, goal = shipped("huarong-dao"), ["....", "....", "....", ".曹曹.", ".曹曹."]
    puzzles = (
        {"rules": "blocks", "match": "label", "start": each["start"].split("/"), "goal": goal}
        for each in layouts
    )
    lengths = [slidewise.solve(slidewise.read(each), metric="move").length for each in puzzles]
    assert lengths == sorted(lengths) == [each["length"] for each in layouts] and len(lengths) == 42
