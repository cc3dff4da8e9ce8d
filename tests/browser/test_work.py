"""Whatever was drawn, typed, played or saved is on screen, one Undo away, or under Recent."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driver import corners_of
from tests.support.puzzles import FIRST_DRIVE, GRID, KLOTSKI, LONGEST_PAIR, SAMPLES, blocks

FILL = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`filler${count++}`, "x".repeat(size - 1)); } catch { size >>= 1; }
  }
}"""
FREE = """() => Object.keys(localStorage)
  .forEach((key) => key.startsWith("filler") && localStorage.removeItem(key))"""


def test_a_game_outlasts_the_solver_a_restart_and_a_friends_link(visit):
    app = visit(reduced_motion="reduce")
    for cells in (((0, 1), (0, 0)), ((0, 3), (0, 4)), ((1, 1), (1, 0)), ((2, 3), (0, 3))):
        app.drag(*cells)
    mine = app.corners()
    app.press("Restart", "Solve")
    app.is_at_move(0, 12)
    app.board().locator("[data-piece=X]").focus()
    app.keys("ArrowRight ArrowRight ArrowLeft")
    app.is_at_move(1, 12)
    app.drag((0, 1), (0, 0))
    app.sees("Your game is kept under Recent")
    app.has_played("2 slides")
    link = app.shared_link("With my moves")
    app.press("Back to it")
    app.drag((0, 3), (0, 4))
    app.has_played("1 slide")  # a game that is left before Python has counted it is only listed as begun
    app.press("Back to it")
    expect(app.button("Redo")).to_be_enabled()
    app.press(*["Redo"] * 4)
    app.go(link)
    app.sees("2 slides The link's moves")
    app.page.reload()
    app.sees("The link's moves")
    app.press("Back to my game")
    assert app.corners() == mine
    app.has_played("4 slides")
    assert sorted(re.search("Played[^\n]*", text)[0] for text in app.recent().all_inner_texts()) == [
        "Played 1 slide",
        "Played 2 slides · with help",
        "Played 4 slides",
    ]


def test_a_text_put_in_at_once_is_one_step_even_when_its_reading_is_known(visit):
    app = visit()
    app.choose("Edit")
    text = app.as_text()
    expect(text).to_have_value(re.compile("First drive"))
    written = text.input_value()
    for _ in range(2):
        text.fill("XX.A\n...A")
        app.sees("No solution as it stands")
        app.press("Undo")
        expect(text).to_have_value(written)


def test_the_text_and_the_drawing_share_one_history(visit):
    app = visit()
    app.choose("Edit")
    text, start = app.as_text(), app.corners("start")
    expect(text).to_have_value(re.compile("First drive"))
    written = text.input_value()
    text.fill("This is no puzzle")
    app.press("Undo")
    expect(text).to_have_value(written)
    assert app.corners("start") == start

    text.fill(typo := written.replace("FF.QBG", "FF.QB"))
    app.press("Solve")
    app.answer("error", "not a puzzle yet")
    app.drag((0, 1), (0, 0), side="start")
    expect(text).to_have_value(re.compile(r"EE\.DD\."))
    app.page.reload()
    app.ready().press("Undo")
    expect(text).to_have_value(typo)

    text.fill("XX.A\n...A")
    app.sees("No solution as it stands")
    expect(app.title).to_have_text("First drive")
    expect(app.recent()).to_have_count(2)


def test_edits_say_what_they_take_and_take_nothing_else(visit, site):
    app = visit(blocks("AB./.../..@", ".../.../A..", match="label"))
    app.choose("Edit")
    app.press("Fewer rows")
    app.sees("No room was left for 1 wall. Moved A in the goal to stay on the board.")
    app.press("Undo that")
    app.drag((0, 0), side="start")
    app.field("Rename").fill("Z")
    app.drag((0, 1), side="start")
    assert app.corners("start") == {"Z": [0, 0], "B": [0, 1]}
    expect(app.field("Rename")).to_have_value("B")

    app.go(site.link(LONGEST_PAIR))
    app.choose("Edit")
    app.unfold("Rules and goal")
    app.choose("Rush Hour", "Blocks")
    app.sees("Shortest solution: 123 steps")


def test_what_is_generated_or_made_harder_is_kept_beside_its_original(visit):
    app = visit()
    app.press("Library", "Generate")
    app.field("Length").fill("4")
    app.dialog.get_by_role("button", name="Generate").click()
    app.sees("Play it")
    app.press("Close")
    expect(app.recent()).to_contain_text(re.compile(r"Rush Hour no. \d+"))
    app.recent().click()
    app.choose("Edit")
    app.unfold("A harder version")
    app.press("Make it harder")
    expect(app.title).to_have_text("Rush Hour, harder")
    expect(app.recent()).to_contain_text(["Rush Hour, harder", "Rush Hour no."])


def test_in_check_typing_counts_from_the_first_key_and_can_be_undone(visit):
    app = visit()
    app.press("Check")
    after = app.field("After, as text")
    expect(after).to_have_value(re.compile(r"EE\.\.\.\.$"))
    whole = after.input_value()
    after.press("Control+End")
    after.press("Backspace")
    app.answer("error", "Row 6")
    expect(after).to_have_value(whole[:-1])
    after.fill("XX..\n....")
    app.answer("error", "differ in size")
    app.press("Undo", "Undo")
    app.answer("legal", "No vehicle moved")
    app.drag((2, 1), (2, 6.2), side="goal")
    app.answer("legal", "drove off")


def test_every_students_row_stays(visit, tmp_path):
    for student, sample in (("ann", "solution-signed.txt"), ("bob", "solution-illegal.txt")):
        (tmp_path / student).mkdir()
        (tmp_path / student / "solution.txt").write_bytes((SAMPLES / sample).read_bytes())
    app = visit(GRID, phone=True, reduced_motion="reduce")
    app.press("Check")
    app.choose("A solution")
    for student in ("ann", "bob"):
        app.upload("Grade files of answers", tmp_path / student / "solution.txt")
    app.count_in("step")
    expect(app.page.locator("tbody tr")).to_have_text(
        [re.compile("txt✓ 21★ Solved"), re.compile(r"\(2\)✗ Illegal")]
    )
    app.press("✓ 21★ Solved")
    app.answer("solved")
    expect(app.status).to_be_in_viewport(ratio=1)


def test_a_saved_puzzle_can_be_renamed_updated_and_removed_one_at_a_time(visit):
    app = visit(phone=True, ready=False)
    app.choose("Edit")
    app.press("Save")
    app.drag((0, 1), (0, 0), side="start")
    app.press("Update the saved one")
    app.drag((0, 3), (0, 4), side="start")
    app.press("Save as new")
    expect(app.saved()).to_have_count(2)
    app.sees("Export keeps a copy")
    assert json.loads(app.download("Export"))["puzzles"][1]["puzzle"]["start"][0] == "EE.DD."
    app.button("Remove First drive").first.dblclick()
    expect(app.saved(stay=True)).to_have_count(1)
    app.button("Remove First drive").first.click()
    app.press("Puzzle")
    app.saved()
    for _ in range(2):
        app.button("Undo").first.click()
    app.button("Rename First drive").first.click()
    app.field("New name").fill("Mine")
    app.keys("Enter")
    expect(app.saved(stay=True)).to_contain_text(["Mine", "First drive"])
    app.press("Puzzle")
    expect(app.title).to_have_text("Mine")


def test_a_puzzle_saved_while_storage_is_full_is_stored_once_there_is_room(visit):
    app = visit(KLOTSKI, ready=False)
    app.page.evaluate(FILL)
    for _ in range(2):
        app.press("Share", "Save to My puzzles")
        expect(app.dialog.get_by_role("alert")).to_contain_text("Not saved yet")
        app.press("Close")
    app.page.reload()
    expect(app.saved()).to_contain_text("Waiting for room")
    app.page.evaluate(FREE)
    expect(app.saved(stay=True)).to_contain_text("Saved")
    app.page.evaluate("sessionStorage.clear()")
    app.page.reload()
    expect(app.saved(stay=True)).to_contain_text("Klotski")


def test_a_reload_shows_the_work_even_if_the_browser_ignored_the_address(visit):
    app = visit(ready=False)
    app.choose("Edit")
    app.drag((0, 1), (0, 0), side="start")
    app.page.evaluate("() => { history.replaceState = () => {} }")
    app.drag((0, 3), (0, 4), side="start")
    app.page.reload()
    assert app.corners("start") == corners_of(["EE..DD", *FIRST_DRIVE["start"][1:]])


def test_a_reload_keeps_the_place_in_a_solution_until_the_user_leaves_it(visit):
    app = visit(reduced_motion="reduce")
    app.press("Solve")
    app.is_at_move(0, 12)
    app.board().locator("[data-piece=X]").focus()
    app.keys("ArrowRight " * 5)
    place = app.corners()
    app.page.reload()
    app.is_at_move(5, 12)
    assert app.corners() == place
    app.ready().answer("optimal", "12 slides")
    app.press("Try it myself")
    app.page.reload()
    assert app.ready().corners() == corners_of(FIRST_DRIVE["start"])


def test_text_that_was_cleared_from_the_entry_box_can_be_brought_back_after_a_reload(visit):
    app = visit()
    app.press("Enter a puzzle")
    app.dialog.get_by_role("textbox").fill("half a thought")
    app.press("Start again")
    app.page.reload()
    app.press("Enter a puzzle", "Bring back the earlier text")
    expect(app.dialog.get_by_role("textbox")).to_have_value("half a thought")
    expect(app.button("Bring back the earlier text")).to_have_count(0)


def test_a_piece_takes_its_axis_into_a_group(visit):
    app = visit(blocks("A.B", ".AB", match="label"))
    app.choose("Edit")
    app.drag((0, 0), side="start")
    app.page.get_by_label(re.compile("^. slides$")).select_option("horizontal")
    app.field("Can stand in for").select_option("B")
    app.sees("B has changed too")
    expect(app.page.get_by_label(re.compile("^. slides$"))).to_have_value("horizontal")
