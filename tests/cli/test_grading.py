"""Many answers to many puzzles."""

import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.cli import main
from slidewise.formats.notations.writing import NOTATIONS
from tests.support.puzzles import ENDLESS, blocks, small_puzzles


def jam(start, **more):
    return json.loads(slidewise.write(slidewise.read(start))) | more


QUIZ = jam("XX.A/...A/....", name="q1"), jam("XXA./..A.", name="q2"), jam("..../XX..", name="q3")
ONE, THREE = "A+1 X+2", "X+2"
RIGHT, SKIPPED = [True, True, True], [True, False, True]
FILES = {
    "lines": (f"{ONE}\nNo solution\n{THREE}", RIGHT),
    "paragraphs": (f"A+1\nX+2\n\nimpossible\n\n{THREE}\n", RIGHT),
    "named": (f"q3: {THREE}\nq1: {ONE}\nq2: -1", RIGHT),
    "named, one skipped": (f"Ann Lee\n\nQ3: {THREE}\nq1: {ONE}", SKIPPED),
    "named, one blank": (f"q1: {ONE}\nq2:\nq3: {THREE}", SKIPPED),
    "one too many": (f"q1: {ONE}\nq2: unsolvable\nq3: {THREE}\nq4: X+1\nbonus: X-1", RIGHT),
    "headings": (f"## Puzzle 3\n{THREE}\n\n## Puzzle 1\n1. A down 1\n2. X right 2\n## Puzzle 2\n-1", RIGHT),
    "numbered": (f"3. {THREE}\n1. {ONE}", SKIPPED),
    "reasoned": (
        f"q1:\nPlan: X+2 fails.\n<answer>{ONE}</answer>\nq3:\nFinal answer: {THREE}\nq2: \\boxed{{-1}}",
        RIGHT,
    ),
    "csv": (f'id,answer\nq3,{THREE}\nq1,"A+1, X+2"\nq2,-1', RIGHT),
    "a mapping": (json.dumps({"q3": THREE, "q2": -1, "q1": ONE.split()}, indent=1), RIGHT),
    "records": (json.dumps([{"id": "q3", "answer": THREE}, {"name": "q1", "moves": ONE}]), SKIPPED),
    "json lines": (
        "\n".join(json.dumps({"response": f"So:\n<answer>{each}</answer>"}) for each in (ONE, "-1", THREE)),
        RIGHT,
    ),
    "wrong in each way": ("q1: no solution\nq2: A+1\nq3: X+1", [False, False, False]),
    "one is unreadable": (f"q1: A+1 X~2\nq2: -1\nq3: {THREE}", [None, True, True]),
    "twice": (f"q1: {ONE}\nq1: {THREE}\nq2: -1\nq3: {THREE}", [None, True, True]),
    "an unknown name": (f"q1: {ONE}\nq2: -1\nq4: {THREE}", [True, True, None]),
    "empty": ("", [False, False, False]),
}
UNCLEAR = {
    f"{ONE}\n{THREE}": "2 answers, for 3 puzzles",
    f"first: {ONE}\nlast: {THREE}\nsecond: -1": "No puzzle is called 'first'",
    "1. A+1\n2. X+2": "2 answers, for 3 puzzles",
}


@pytest.mark.parametrize(("text", "marks"), FILES.values(), ids=FILES)
def test_answers_are_paired_by_name_or_else_by_order(run, file, text, marks):
    status, records, _ = run("verify", file(*QUIZ), file(text, name="ann.txt"), "--json")
    assert [(each["name"], each["correct"]) for each in records] == list(
        zip(("q1", "q2", "q3"), marks, strict=True)
    )
    assert status == (2 if None in marks else 1 if False in marks else 0)


@pytest.mark.parametrize(("text", "cause"), UNCLEAR.items())
def test_an_unclear_pairing_grades_nothing(run, file, text, cause):
    status, records, err = run("verify", file(*QUIZ), file(text, name="ann.txt"), "--json")
    assert (status, [each["correct"] for each in records]) == (2, [None] * 3)
    assert err.count(cause) == 1


def test_a_number_that_could_be_a_place_or_a_name_is_unclear(run, file):
    levels = [each | {"name": f"Level {number}"} for each, number in zip(QUIZ, (3, 2, 1), strict=True)]
    err = run("verify", file(*levels), file(f"Puzzle 1: {ONE}", name="ann.txt"))[2]
    assert "could mean more than one puzzle" in err


def test_one_puzzle_takes_its_own_answer_by_id(run, file):
    puzzle, text = file(QUIZ[2] | {"name": "", "id": 7}), json.dumps({"6": ONE, "7": THREE})
    status, (record,), _ = run("verify", puzzle, file(text, name="ann.txt"), "--json")
    assert (status, record["id"], record["correct"]) == (0, "7", True)


@pytest.mark.parametrize("form", ["json", "text"])
def test_answers_find_their_puzzles_by_id_after_a_conversion(run, file, form):
    quiz = file(jam("XXA./..A.", id="q2"), jam("XX.A/...A/....", id="q1"))
    converted = file(run("convert", quiz, "--to", form)[1], name="converted.txt")
    _, marks, _ = run("verify", converted, file(f"q1: {ONE}\nq2: -1", name="answers.txt"), "--json")
    assert [(mark["id"], mark["correct"]) for mark in marks] == [("q2", True), ("q1", True)]
    assert [found["id"] for found in run("analyze", converted, "--json")[1]] == ["q2", "q1"]


def test_a_claim_is_not_marked_without_proof(run, file):
    claim = file("No solution", name="ann.txt")
    status, (record,), _ = run("verify", file(ENDLESS), claim, "--json", "--time-limit", 1e-6)
    assert (status, record["correct"], record["result"]) == (3, None, "unsettled")


@pytest.fixture
def pupils(file, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    texts = {"ann": FILES["named"][0], "=bo": "q1: A+1 X+1 A-1 A+1 X+1\nq3: X-1", "cy": THREE}
    for name, text in texts.items():
        file(text, name=name)
    return file(*QUIZ), *texts


def test_a_class_gets_a_table_of_students_by_puzzles(run, pupils):
    assert list(csv.reader(run("verify", *pupils, "--gradebook")[1].splitlines())) == [
        ["file", "q1", "q2", "q3", "correct", "optimal", "ungraded"],
        ["ann", "1", "1", "1", "3", "2", "0"],
        ["'=bo", "1", "0", "0", "1", "0", "0"],
        ["cy", "", "", "", "0", "0", "3"],
        ["total", "2", "1", "1", "4", "2", "3"],
    ]
    assert " ".join(run("verify", *pupils)[1].splitlines()[2].split()) == "=bo ✓ 5 (+3) missing illegal 1 0 0"


def test_results_come_file_by_file_whatever_the_jobs(run, pupils):
    alone, spread = (run("verify", *pupils, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert alone == spread
    assert [each["file"] for each in alone[1]] == [name for name in pupils[1:] for _ in QUIZ]


@pytest.mark.parametrize("command", ["solve", "analyze"])
def test_jobs_keep_the_order_and_the_errors(run, file, command):
    puzzles = file(*[*QUIZ, blocks("A.A", "..A")] * 20)
    assert run(command, puzzles) == run(command, puzzles, "--jobs", 2)


@pytest.mark.parametrize(
    "form", [["--json"], [], *(["--notation", each] for each in NOTATIONS if each != "runs")], ids=str
)
@settings(max_examples=12)
@given(data=st.data())
def test_whatever_solve_writes_gets_full_marks(tmp_path, capsys, form, data):
    rules = "rush-hour" if form[1:] in (["signed"], ["table"]) else None
    drawn = data.draw(st.lists(small_puzzles(rules, plain=bool(rules)), min_size=1, max_size=5))
    extras = data.draw(st.lists(st.sampled_from([QUIZ[1], jam("..XX"), blocks("A.A", "..A")]), max_size=3))
    values = data.draw(st.permutations(drawn + extras))
    puzzles, answers = tmp_path / "puzzles", tmp_path / "answers"
    puzzles.write_text("\n".join(map(json.dumps, values)))
    main(["solve", str(puzzles), *form])
    answers.write_text(capsys.readouterr().out)
    main(["verify", str(puzzles), str(answers), "--json", *(form if form[1:] else [])])
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [each["correct"] for each in records] == [each != blocks("A.A", "..A") or None for each in values]
    assert not any(each.get("gap") for each in records)


def test_samples_are_numbered_and_the_gradebook_has_their_share(run, file):
    answers = file(f"id,answer\nq1,{ONE}\nq3,{THREE}\nq1,X+1", name="model.csv")
    assert [each["sample"] for each in run("verify", file(*QUIZ), answers, "--json")[1]] == [1, 2, 1, 1]
    assert run("verify", file(*QUIZ), answers, "--gradebook")[1].splitlines()[-1] == "total,0.5,0,1,1.5,1.5,0"
    assert run("verify", file(*QUIZ), answers, "--csv")[1].splitlines()[2].endswith(",0,2")


def test_unnamed_puzzles_have_their_number_in_the_csv(run, file):
    table = run("verify", file(jam("XX.."), jam(".XX.")), file("X+2\nX+1", name="ann"), "--csv")[1]
    assert [row[0] for row in csv.reader(table.splitlines())] == ["puzzle", "Puzzle 1", "Puzzle 2"]
