"""The files of `samples/reading`, in forms that have no reader of their own."""

import json
import re
from gettext import NullTranslations

import pytest

import slidewise
from slidewise.support import messages
from tests.support.meaning import first_choice, meaning, outcome
from tests.support.puzzles import SAMPLES

FOLDER = SAMPLES / "reading"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", [case for case in CASES if "right" in case], ids=lambda case: case["file"])
def test_a_puzzle_file(case):
    options = {case["options"][0][2:].replace("-", "_"): case["options"][1]} if "options" in case else {}
    options |= {"goal": (FOLDER / case["goal_file"]).read_bytes()} if "goal_file" in case else {}
    data = (FOLDER / case["file"]).read_bytes()
    if "count" in case:
        found = list(slidewise.read_all(data))
        assert len(found) == case["count"] and meaning(found[0]) == meaning(case["right"])
    else:
        allowed = [
            "right",
            *["first", "offered"] * ("sure" not in case),
            *["refused"] * ("may_refuse" in case),
        ]
        assert outcome(data, case["right"], **options) in allowed


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["file"].startswith("solution")], ids=lambda case: case["file"]
)
def test_a_solution_file(case):
    puzzle = slidewise.read((FOLDER / case["command"][1]).read_bytes())
    review = slidewise.verify(puzzle, (FOLDER / case["file"]).read_bytes())
    assert {key: getattr(review, key) for key in case["gives"]} == case["gives"]


@pytest.mark.parametrize("at", range(1, 9))
def test_a_blank_line_does_not_cut_a_list_short(at):
    lines = (FOLDER / "rush-end-points-csv.csv").read_text().splitlines()
    assert (
        outcome("\n".join([*lines[:at], "", *lines[at:]]), slidewise.read("\n".join(lines), reading=1))
        == "first"
    )


def test_the_ranking_does_not_depend_on_the_language(monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return re.sub(r"(\{\w+\})|\w+", lambda found: found[1] or found[0].upper(), message)

    files = [(FOLDER / case["file"]).read_bytes() for case in CASES if "right" in case and "sure" not in case]

    def all_choices():
        return [getattr(next(slidewise.read_all(data)), "choices", None) for data in files]

    in_english = all_choices()
    monkeypatch.setattr(messages, "_catalogue", Shouting())
    assert all_choices() == in_english
    vehicles = "X,1,2,H,2\nA,4,1,V,2\nB,0,4,H,3\nC,3,0,V,3\nD,0,0,H,2"
    assert "THE COLUMN COMES BEFORE THE ROW" in first_choice(vehicles).note
