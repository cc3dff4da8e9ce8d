import csv
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.puzzles import GRID, SAMPLES, sample_cases


def test_checking_a_move(visit, site):
    app = visit()
    app.press("Check")
    app.answer("legal", "No vehicle moved")
    app.drag((3, 2), (3, 0), side="goal")
    app.answer("legal", "C slid 2 cells to the left")
    app.press("Undo")
    app.drag((0, 0), (0, 4), side="goal")
    app.answer("illegal", "A is blocked by B at row 1, column 4")
    expect(app.board("goal").locator("[data-fault='0,3']")).to_be_visible()
    reasons = ["slid", "drove off", "blocked", "sideways", "turned", "Several"]
    for index, reason in enumerate(reasons, 1):
        app.field("Examples").select_option(index=index)
        app.answer("legal" if index < 3 else "illegal", reason)
    app.page.reload()
    app.answer("illegal", "Several")

    before = quote((SAMPLES / "move-before.txt").read_text())
    for case in sample_cases("moves"):
        app.go(f"{site.url}#before={before}&after={quote((SAMPLES / case['file']).read_text())}")
        expect(app.field("After, as text")).to_have_value((SAMPLES / case["file"]).read_text())
        app.answer("error" if "error" in case else "legal" if case["gives"]["legal"] else "illegal")


def test_checking_solutions(visit):
    app = visit(GRID)
    app.press("Check")
    app.choose("A solution")
    app.page.get_by_label("Moves for").fill("O-1 D+1 X+4")
    app.press("Check the moves")
    app.answer("illegal", "Move 3 is illegal: X is blocked by Q")
    expect(app.board().locator("[data-fault='2,3']")).to_be_visible()
    assert app.corners()["D"] == [0, 4]

    cases = sample_cases("solutions")
    app.page.get_by_label("Moves for").fill("O-1")
    expect(app.status).to_be_empty()
    app.upload("Grade files of answers", *(SAMPLES / case["file"] for case in cases[:2]))
    app.answer("solved", "12 slides, which is optimal")
    app.upload("Grade files of answers", *(SAMPLES / case["file"] for case in cases[2:]))
    expect(app.page.locator("tbody tr")).to_have_count(len(cases))
    rows = csv.DictReader(app.download("Marks as CSV").decode("utf-8-sig").splitlines())
    gives = [case["gives"] for case in cases]
    assert [row["result"] for row in rows] == [
        "solved" if g["solved"] else "unfinished" if g["legal"] else "illegal" for g in gives
    ]
