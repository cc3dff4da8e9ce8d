"""The same requests through the library, the command, the page's worker and api.js get the same answers."""

import json

import pytest

import slidewise
from slidewise.cli import main
from slidewise.service import records
from tests.support.puzzles import GRID
from tests.support.worker import BUDGET, ask

TILES = "1 2 3\n4 0 6\n7 5 8"
VARYING = {"seconds", "file"}


@pytest.fixture
def command(tmp_path, capsys):
    def run(name, *texts, **options):
        files = [tmp_path / f"{index}.txt" for index in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text)
        main([name, *map(str, files), "--json", *(f"--{key}={value}" for key, value in options.items())])
        return json.loads(capsys.readouterr().out)

    return run


def as_json(puzzle):
    return json.loads(slidewise.write(puzzle))


def assert_agree(expected, *others):
    """On each key of the first."""
    expected = {key: value for key, value in json.loads(json.dumps(expected)).items() if key not in VARYING}
    for other in others:
        assert {key: other[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (GRID, {}),
        (GRID, {"metric": "step"}),
        ("XXA.\n..A.", {}),
        ("..XX\n....", {}),
        (TILES, {"method": "rows"}),
        ("2 3 1 0", {"method": "rows"}),
    ],
)
def test_solve(text, options, command):
    puzzle = slidewise.read(text).counted_in(options.get("metric"))
    method = options.get("method", "shortest")
    assert_agree(
        records.result_record(slidewise.solve(puzzle, engine="compiled", **options)),
        command("solve", text, engine="compiled", **options),
        ask("solve", puzzle=as_json(puzzle), moves=[], method=method, **BUDGET),
        ask("script_solve", text=text, options=options, **BUDGET),
    )


@pytest.mark.parametrize("answer", ["", "X+1", "X+9", "unsolvable", "A+1 X+2", "X+1 A+1 X+1"])
def test_verify(answer, command):
    text = "XX.A\n...A\n...."
    puzzle = slidewise.read(text)
    graded = ask("verify", puzzles=[{"puzzle": as_json(puzzle)}], solutions=[{"text": answer}], **BUDGET)
    review = slidewise.verify(puzzle, answer)
    assert review.optimum == 2
    assert_agree(
        records.review_record(review, puzzle),
        command("verify", text, answer),
        graded["files"][0]["answers"][0]["samples"][0]["review"],
        ask("script_verify", text=text, moves=answer, options={}, **BUDGET),
    )


@pytest.mark.parametrize(
    "after", ["XX..\n...A\n...A", "..XX\n...A\n...A", "XX.A\n...A\n....", "...A\nXX.A\n...."]
)
def test_check(after, command):
    before = "XX.A\n...A\n...."
    assert_agree(
        records.verdict_record(slidewise.check_move(before, after)),
        command("check", before, after),
        ask("check", before=before, after=after, options={})["verdict"],
        ask("script_check_move", before=before, after=after, options={}, **BUDGET),
    )


def test_analyze(command):
    text = "XX.A\n...A\n...."
    puzzle = slidewise.read(text)
    assert_agree(
        records.figures_record(slidewise.analyze(puzzle)),
        command("analyze", text),
        ask("analyze", puzzle=as_json(puzzle), **BUDGET),
    )


@pytest.mark.parametrize("text", ["XX.\nA.A", "BB..\nCC..", ""])
def test_bad_input(text, command):
    with pytest.raises(slidewise.PuzzleError) as raised:
        slidewise.read(text)
    page = ask("read", source={"text": text})["readings"][0]
    for refusal in command("solve", text), ask("script_read", text=text, options={}, **BUDGET), page:
        places = [(each["line"], each["column"]) for each in refusal["problems"]]
        assert places == [(each.line, each.column) for each in raised.value.problems]
        assert len(refusal.get("choices", [])) == len(raised.value.choices)
