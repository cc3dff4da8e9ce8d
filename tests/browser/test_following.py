"""Following a solution on the real toy, with the browser's own buttons too."""

import json

from playwright.sync_api import expect

from tests.browser.test_opening import SEND
from tests.browser.test_work import FILL
from tests.support.puzzles import GRID, KLOTSKI, SAMPLES, blocks

# As in Safari, a lock is granted only during a tap.
AWAKE = """Object.defineProperty(navigator, "wakeLock", { value: {
  request: async () => (self.awake = self.event?.type === "click", { release: () => (self.awake = false) }),
} })"""


def test_back_closes_a_dialog_and_the_place_outlasts_other_puzzles(visit, site):
    app = visit(GRID, phone=True, script=AWAKE, reduced_motion="reduce")
    app.go(site.link(KLOTSKI))
    app.press("Solve")
    app.field("Position in the solution").fill("21")
    assert app.page.evaluate("awake")
    app.press("Enter a puzzle")
    app.page.go_back()
    expect(app.dialog).to_have_count(0)
    app.is_at_move(21, 81)
    app.press("Enter a puzzle", "Blank board")
    assert not app.page.evaluate("awake")
    app.page.go_back()
    app.is_at_move(21, 81)
    app.press("Play", "Share")
    expect(app.page.locator(".actions").get_by_text("Play", exact=True)).to_be_attached()
    app.press("Close")
    app.page.evaluate("history.back()")  # a dialog that is closed costs no press
    expect(app.title).to_have_text("Untitled puzzle")


def test_the_first_screen_speaks_to_players(visit, site):
    loaded, site.missing = visit(phone=True), ["pyodide.asm.wasm"]
    loading = visit(phone=True, ready=False)
    for app in (loading, loaded):
        expect(app.page.get_by_text("Enter your own puzzle")).to_be_in_viewport(ratio=1)
        assert not any(word in app.page.inner_text("body") for word in ("Python", "optimum", "metric"))
    loaded.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert loaded.page.locator("header").evaluate("(header) => header.scrollWidth") == 375


def test_checking_takes_pasted_moves_and_says_when_there_is_no_goal(visit, site):
    app = visit(GRID, phone=True)
    app.press("Check")
    app.choose("A solution")
    app.page.evaluate(SEND, ["paste", (SAMPLES / "solution-signed.txt").read_text()])
    app.answer("solved")
    app.press("Enter a puzzle", "Blank board", "Check")
    app.choose("A solution")
    expect(app.status).to_contain_text("goal")
    app.button("Check the moves").click()


def test_a_class_is_graded_on_a_pack_and_its_table_survives_a_reload(visit):
    quiz = [blocks("A.", ".A", id="near"), blocks("A@.", ".@A", id="walled"), blocks("A..", "..A", id="far")]
    answers = {"ann": "far: A right 2\nnear: AR\nwalled: impossible", "bob": "near: no solution\nfar: AR AR"}
    app = visit()
    app.page.evaluate(FILL)  # neither the pack nor the files need that room
    app.press("Enter a puzzle")
    app.dialog.get_by_role("textbox").fill("\n".join(map(json.dumps, quiz)))
    app.press("Open all as a pack")
    expect(app.main.locator(".puzzle-card")).to_contain_text(["1 step", "Unsolvable", "2 steps"])
    app.press("Check")
    app.choose("A solution")
    app.field("Assignment").select_option(index=1)
    files = (
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in answers.items()
    )
    app.upload("Grade files of answers", *files)
    for _ in range(2):
        marks = ["✓ 1★", "✓ Right: no solution", "✓ 2★", "✗", "– No answer", "✓ 2★"]
        expect(app.page.locator(".grade")).to_contain_text(marks)
        expect(app.page.locator("tbody tr, tfoot tr")).to_contain_text(["ann3 / 3", "bob1 / 3", "Total4112"])
        app.page.reload()
    app.press("✗ Wrong: it has a solution")
    app.answer("false claim", "can be solved in 1 step")
    assert app.download("Marks as CSV").decode("utf-8-sig").splitlines()[2] == "bob,0,0,1,1,1,0"

    sheet = app.download("Answer sheet to hand out").decode().replace("Your name:", "Your name: Cy")
    filled = sheet.replace("1:\n", "1:\nA right 1").replace("3:\n", "3:\nA rihgt 2")
    name = "Cy Longname-Fitzgerald, homework for week three.txt"
    app.upload("Grade files of answers", {"name": name, "mimeType": "text/plain", "buffer": filled.encode()})
    row = app.page.locator("tbody tr").last
    expect(row).to_have_text(f"{name}1 / 21 not graded✓ 1★ Solved– No answer? Not graded")
    app.press("? Not graded")
    expect(app.page.locator(".answer-lines .faulty")).to_contain_text("A rihgt 2")
    app.page.get_by_label("could not be read").fill("A right 2")
    app.press("Mend it")
    expect(row).to_contain_text("2 / 3")
    app.upload("Replace this file", {"name": "other", "mimeType": "text/plain", "buffer": b"2: impossible"})
    expect(row).to_contain_text(f"{name}1 / 3")
    app.press("Remove this file")
    expect(app.page.locator("tbody th")).to_have_text(["ann", "bob"])
    app.press("Undo that", "Library", "Remove this pack", "Check")
    app.choose("A solution")
    app.sees("has been removed, so they are not graded")
    expect(app.page.locator(".grade")).to_have_count(0)


def test_opening_another_puzzle_does_not_regrade_a_class(visit, site):
    app = visit(blocks("A.", ".A", name="First"))
    app.press("Check")
    app.choose("A solution")
    app.upload("Grade files of answers", {"name": "ann", "mimeType": "text/plain", "buffer": b"A right 1"})
    app.answer("solved")
    app.go(site.link(blocks("A..", "..A", name="Second")))
    app.press("Check")
    app.choose("A solution")
    app.answer("solved")
    app.field("Assignment").select_option(label="The open puzzle: Second")
    app.answer("unfinished")


def test_a_double_tap_removes_one_pack(visit):
    app = visit(phone=True)
    for width in (2, 3):
        app.press("Enter a puzzle")
        pair = [blocks("A" + "." * size, "." * size + "A") for size in (1, width)]
        app.dialog.get_by_role("textbox").fill("\n".join(map(json.dumps, pair)))
        app.press("Open all as a pack")
    expect(app.field("Pack").locator("option")).to_have_count(2)
    app.button("Remove this pack").dblclick()
    app.field("Pack").select_option(index=1)
    expect(app.main.locator(".puzzle-card")).to_have_count(2)
