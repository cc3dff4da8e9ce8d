"""Files of answers as a class hands them in. A mark may be withheld, but is never wrong."""

import json
import os
from collections import Counter
from random import Random

import pytest

import slidewise
from slidewise.cli import main
from slidewise.core.jobs import finish
from slidewise.formats.notations.writing import NOTATIONS
from slidewise.search.options import SearchOptions
from slidewise.service.grading import grade_class
from slidewise.teaching.gradebook import is_correct
from tests.support import tiles
from tests.support.puzzles import SAMPLES, sample_cases, shipped

COUNT = int(os.environ.get("ANSWER_FILES", "250"))
STUCK = "....../....../XX.AA./....../....../......"
HEADERS = [
    *[
        "",
        "",
        "Ann Lee",
        "A. R. Example",
        "Bo Li, class 7D\n2027-01-02",
        "Name: Cy\nPeriod 3",
        "ID: 2027 0412",
    ],
    *["李明 2班", "# Homework 4", "Maths, 12/1/2027\nGroup 2", "CS 101", "Set 1: sliding puzzles"],
]
HEADINGS = [
    *[
        "{n}: ",
        "{n}. ",
        "{n}) ",
        "{n}\t",
        "{n} - ",
        "#{n} ",
        "Q{n} ",
        "Q{n}: ",
        "Puzzle {n}: ",
        "Exercise {n}: ",
    ],
    *[
        "Aufgabe {n}\n",
        "## Puzzle {n}\n",
        "**Problem {n}:** ",
        "Puzzle {n} (my best):\n",
        "{name}: ",
        "{name}\n",
    ],
]
NAMES = [
    ["", "", "", ""],
    ["Warm up", "Gridlock", "Home run", "Finale"],
    [*"ABCD"],
    [f"Level {n}" for n in "1234"],
]
CLAIMS = ["No solution", "impossible", "Unsolvable (it is blocked).", "-1", "There is no solution."]


def marks(puzzles, text):
    _, (row,) = finish(grade_class(puzzles, [text], SearchOptions()))
    return [is_correct(mark) for samples in row for mark in samples]


def solved(values):
    puzzles = [slidewise.read(value) for value in values]
    return [(json.loads(slidewise.write(puzzle)), slidewise.solve(puzzle).moves) for puzzle in puzzles]


GAMES = {
    "cars": (solved([*shipped("puzzles")[:8], STUCK]), ["signed", "direction", "words", "table", "corners"]),
    "blocks": (solved(shipped("puzzles")[60:65]), ["direction", "words", "corners", "boards"]),
    "tiles": (
        solved(tiles.scrambled(Random(seed), 3, 3, 9) for seed in range(6)),
        ["runs", "words", "direction"],
    ),
}


def written(random, puzzle, moves, notation):
    if not moves:
        return random.choice(CLAIMS)
    text = NOTATIONS[notation](moves, puzzle).strip()
    if notation == "words" and random.random() < 0.5:
        counter = random.choice(["{}. {}", "Step {}: {}", "{}) {}"])
        return "\n" + "\n".join(counter.format(*each) for each in enumerate(text.split("\n"), 1))
    return f"\n{text}" if notation in ("table", "corners", "boards") else text


@pytest.mark.parametrize("game", GAMES)
def test_right_answers_in_any_dress_never_get_a_wrong_mark(game):
    pool, notations = GAMES[game]
    outcomes = Counter()
    for seed in range(COUNT):
        random = Random(seed)
        chosen, names = random.sample(pool, random.randint(2, 4)), random.choice(NAMES)
        puzzles = [
            slidewise.read(value | {"name": name}) for (value, _), name in zip(chosen, names, strict=False)
        ]
        heading = random.choice([each for each in HEADINGS if names[0] or "name" not in each])
        answered = random.sample(range(len(puzzles)), random.choice([len(puzzles), len(puzzles) - 1]))
        notation = random.choice(notations)
        sections = [
            heading.format(n=at + 1, name=names[at]) + written(random, puzzles[at], chosen[at][1], notation)
            for at in answered
        ]
        text = (
            random.choice(HEADERS)
            + random.choice(["\n", "\n\n"])
            + random.choice(["\n", "\n\n"]).join(sections)
        )
        for at, mark in enumerate(marks(puzzles, text)):
            assert mark in (None, at in answered), text
            outcomes[mark] += 1
    assert outcomes[None] < 0.04 * outcomes.total() and outcomes[False]


@pytest.mark.parametrize("case", sample_cases("grading/cases"), ids=lambda case: case["file"])
def test_ordinary_files(case, capsys, monkeypatch):
    monkeypatch.chdir(SAMPLES / "grading")
    main([*case["command"], case["file"], "--json"])
    assert [json.loads(line)["correct"] for line in capsys.readouterr().out.splitlines()] == case["marks"]


QUIZ = [slidewise.read(text) for text in ("XX.A/...A/....", "XXA./..A.", "..../XX..")]
ONE, THREE = "A+1 X+2", "X+2"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Rush Hour 3: {THREE}\nRush Hour 1: {ONE}\nRush Hour 2: -1", [True, True, True]),
        (f"Ann Lee\n{ONE}\nimpossible\n{THREE}\nThanks!", [True, True, True]),
        (f"Ann Lee\n{ONE}\n{THREE}", [None, None, None]),
        (f"2\n{ONE}\n\n-1\n\n1\n{THREE}", [True, True, True]),
        (f"3\n{THREE}\n\n1\n{ONE}", [True, False, True]),
        (f"{THREE}\n1: {ONE}", [True, None, None]),
        (f"1: {ONE}\nNo solution\n3: {THREE}", [None, None, True]),
        (f"1: {ONE}\nsecond: impossible\n3: {THREE}", [True, None, True]),
        (f"1: {ONE}\n1: {THREE}\n2: -1", [None, True, None]),
        (f"0: {ONE}\n1: -1\n2: {THREE}", [None, None, None]),
        (f"Puzzle 1\nRow 3 is free.\n<answer>{ONE}</answer>\nPuzzle 3\n{THREE}", [True, False, True]),
        (f"Puzzle 1\nAttempt 2: {ONE}\nPuzzle 2\n-1\nPuzzle 3\n{THREE}", [None, None, True]),
        (f"<think>\n2: X+1\n</think>\n1: {ONE}\n3: {THREE}", [True, False, True]),
        (f"1: Z+1 Y+2\n2: No solution (I gave up)\n3: {THREE}", [None, None, True]),
        (
            f'{{"id": 1, "answer": "{ONE}"}}\n{{"id": 2, "ans\n{{"id": 3, "answer": "{THREE}"}}',
            [True, None, True],
        ),
        (f'Puzzle;Answer\n3;{THREE}\n1;"A+1\nX+2"\n1;X+1', [True, False, False, True]),
    ],
)
def test_what_is_in_doubt_is_left_ungraded(text, expected):
    assert marks(QUIZ, text) == expected


@pytest.mark.parametrize(
    "form", [[], ["--explain"], ["--json"], *(["--notation", each] for each in NOTATIONS)], ids=str
)
def test_verify_reads_what_solve_prints_with_awkward_labels_and_names(form, capsys, tmp_path):
    labels = [["car", "move", "up"], ["1", "R", "the"], ["Q", "Q1", "and"]]
    puzzles = [
        {"rules": "rush-hour", "name": name, "start": [[x, x, ".", a], [".", ".", ".", a], [b, b, ".", "."]]}
        | {"goal": [[".", ".", x, x], ["."] * 4, ["."] * 4]}
        for name, (x, a, b) in zip(["car", "R", "Q"], labels, strict=True)
    ]
    if "runs" in form:
        puzzles = [
            {"rules": "blocks", "match": "label", "name": "D", "start": ["LD", ".U"], "goal": ["UL", ".D"]}
        ] * 2
    (tmp_path / "puzzles").write_text("\n".join(map(json.dumps, puzzles)))
    main(["solve", str(tmp_path / "puzzles"), *form])
    printed = capsys.readouterr().out
    assert marks(list(map(slidewise.read, puzzles)), printed) == [True] * len(puzzles), printed


def test_a_flood_is_refused_before_it_is_split_into_lines(monkeypatch):
    monkeypatch.setattr("slidewise.formats.text._cleaned", None)
    with pytest.raises(slidewise.PuzzleError, match="too long"):
        slidewise.verify(QUIZ[0], "X+1\n" * 2_000_000)
