"""The 15-puzzle: played, shuffled, entered and photographed."""

import json
import re

from playwright.sync_api import expect

from tests.support.tile_painter import numbered, of_a_picture

NEARLY = [["1", "2", "3"], ["4", "5", "6"], [".", "7", "8"]]


def show(app, data):
    app.press("Enter a puzzle")
    app.upload("Choose a picture", {"name": "tiles.png", "mimeType": "image/png", "buffer": data})


def tap(app, *names):
    for name in names:
        app.dialog.get_by_role("button", name=re.compile(f"^{name}")).tap()


def test_a_tap_pushes_keys_need_no_piece_and_next_is_another_shuffle(visit):
    app = visit("1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12", phone=True)
    app.swipe((2, 1), (2, 0))
    app.swipe((2, 3))
    app.sees("3 steps")
    app.keys("ArrowDown ArrowUp ArrowUp")
    app.sees("Finished in 4 steps")
    app.press("Next puzzle")
    expect(app.title).to_have_text(re.compile(r"Tiles no. \d+"))
    app.press("Row by row")
    app.keys("ArrowDown ArrowUp ArrowUp")  # wherever the gap is, one of these is possible
    expect(app.button("Undo")).to_be_enabled()
    expect(app.button("Row by row")).to_have_attribute("aria-pressed", "true")
    app.press("Solve")
    app.sees("Finish the top row")


def test_tiles_are_entered_by_taps_or_typed_and_an_unsolvable_board_is_mended(visit):
    app = visit(phone=True)
    app.press("Enter a puzzle", "Numbered tiles")
    for cell in [*range(13), 14, 13]:
        app.dialog.locator(".tile-entry button").nth(cell).tap()
        if cell == 11:
            app.page.reload()
            app.press("Enter a puzzle", "Numbered tiles")
    app.press("Open this puzzle", "Solve")
    app.answer("unsolvable")
    expect(app.board().locator(".ring.helped")).to_have_count(2)
    app.press("Swap 15 and 14, and solve")
    app.answer("optimal", "already reached")
    app.press("Enter a puzzle", "Numbered tiles")
    app.unfold("Type them instead")
    typed = app.field("A line for each row, with 0 for the gap")
    typed.fill("1 2 3 4\n5 6 8\n9")
    app.sees("Row 2 should have 4 cells, but has 3.")
    typed.fill("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 .")
    expect(app.button("Open this puzzle")).to_be_disabled()
    app.dialog.locator(".tile-entry button").last.tap()
    app.press("Open this puzzle", "Solve")
    app.answer("optimal", "1 step")


def test_from_a_picture_of_numbers_to_a_solution_with_one_correction(visit):
    app = visit(phone=True)
    show(app, numbered([["1", "2", "3"], ["4", "5", "6"], [".", "8", "7"]], 1)[0])
    app.sees("As read, it has no solution")
    tap(app, "8 ·", "7 ·")
    app.sees("3×3, 8 tiles")
    app.choose("Corners")
    app.button("Top left corner").press("ArrowRight")
    app.choose("Numbers")
    expect(app.dialog.locator(".picture-verdict")).to_have_attribute("aria-busy", "false")
    expect(app.button("7 · row 3, column 2")).to_be_visible()
    app.dialog.get_by_label("Kind").select_option("blocks")
    app.press("Undo that")
    app.press("Use this board", "Solve")
    app.answer("optimal", "2 steps")


def test_from_a_picture_in_parts_to_a_solution_with_its_own_faces(visit):
    app = visit(phone=True)
    show(app, of_a_picture(NEARLY, 1)[0])
    expect(app.dialog.locator(".picture-verdict")).to_have_attribute("aria-busy", "false")
    app.press("Picture tiles")
    app.sees("3×3, 8 tiles. This is a guess")
    tap(app, "8 ·", "Gap ·")
    app.press("Use this board", "Solve")
    app.answer("optimal", "1 step")
    app.page.reload()
    expect(app.board().locator("image")).to_have_count(8)
    assert "faces" not in app.page.url + app.shared_link()
    app.share("Text")
    app.field("The puzzle's format").select_option("json")
    expect(app.dialog.locator("textarea").first).to_have_value(re.compile('"faces"'))
    file = {"name": "tiles.json", "mimeType": "application/json", "buffer": app.download("Download puzzle")}
    app.press("Close")
    other = visit()
    other.press("Enter a puzzle")
    other.upload("Choose a file", file)
    other.press("Open this puzzle")
    expect(other.board().locator("image")).to_have_count(8)
    app.saved()
    assert json.loads(app.download("Export"))["works"][0]["puzzle"]["faces"]["image"].startswith(
        "data:image/"
    )
