import re

from playwright.sync_api import expect

from tests.support.puzzles import GRID, blocks


def shows_rows(app, start, goal):
    rows = "\n".join(["start:", *start.split("/"), "goal:", *goal.split("/"), ""])
    expect(app.as_text()).to_have_value(re.compile(re.escape(rows) + "$"))


def test_every_tool(visit):
    app = visit(blocks("A../.../...", ".../.../..A", match="label"))
    app.press("Solve")
    app.answer("optimal", "4 steps")
    app.choose("Edit")
    app.press("Add a piece: 1 tall, 2 wide")
    expect(app.status).not_to_have_attribute("data-status", "optimal")
    shows_rows(app, "ABB/.../...", ".../.../..A")
    app.press("Turn")
    app.field("Rename").fill("Z")
    app.keys("Enter")
    app.drag((0, 1), (1, 2), side="start")
    shows_rows(app, "A../..Z/..Z", ".../.../..A")
    app.drag((0, 0), (1, 2), side="start")
    app.hears("A does not fit there")
    app.button("Add a piece: 1 tall, 1 wide").drag_to(app.board("start"))
    app.choose("Wall")
    app.drag((2, 0), side="start")
    app.choose("Gate")
    app.drag((0, 1), (0, 2), side="goal")
    shows_rows(app, "A--/.BZ/@.Z", ".../.../..A")
    app.choose("Erase")
    app.drag((0, 2), (1, 2), side="start")
    app.press("More columns", "Fewer rows")
    shows_rows(app, "A-../.B..", "..../..A.")
    app.unfold("Rules and goal")
    app.press("Swap start and goal")
    shows_rows(app, ".-../..A.", "A.../.B..")
    app.press("Copy start to goal", "Clear")
    shows_rows(app, "..../..A.", "..../..A.")  # the target stays
    app.press("Undo", "Undo", "Redo")
    shows_rows(app, ".-../..A.", "..../..A.")


def test_the_text_and_the_boards_stay_in_step_and_nothing_is_discarded(visit):
    app = visit()
    app.choose("Edit")
    app.as_text().fill("XX..\n.B.B")
    expect(app.board("start").locator("[data-fault]")).to_have_count(2)
    app.as_text().fill(broken := GRID.replace("FF.QBG", "FF.QB"))
    app.sees("Row 4 has 5 cells")
    expect(app.page.locator("mark")).to_have_text("B")
    app.page.reload()
    expect(app.as_text()).to_have_value(broken)
    app.as_text().fill("XX.A\n...A")
    app.sees("No solution as it stands")
    app.press("More rows", "More rows")
    app.sees("Shortest solution: 2 slides")
    app.unfold("Rules and goal")
    app.field("Vehicle to get out").select_option("A")
    app.choose("Top")
    shows_rows(app, "XX.A/...A/..../....", "...A/...A/..../....")
    app.drag((0, 3), (2, 1), side="start")
    shows_rows(app, "XX../..../.A../.A..", ".A../.A../..../....")


def test_drawing_and_solving_by_touch(visit):
    app = visit(phone=True)
    app.press("Enter a puzzle", "Rush Hour")
    app.swipe((0, 0), (0.7, 1), (0.6, 2), side="start")  # a wobble into the next row
    app.swipe((5, 5), side="start")
    app.swipe((1, 3), (2, 3), side="start")
    app.swipe((1, 3), (1, 4), side="start")
    shows_rows(app, "AAA.../....B./XX..B./....../....../......", "....../....../....XX/....../....../......")
    app.button("Solve").tap()
    app.answer("optimal", "2 slides")

    app.press("Enter a puzzle", "Klotski")
    app.swipe((3, 0), (4, 1), side="start")
    for cell in ((3, 3), (4, 3)):
        app.swipe(cell, side="start")
    app.swipe((1, 0), (2, 0), (2, 1), side="start")
    shows_rows(app, ".AA./EAA./EE../BB.C/BB.D", "..../..../..../.AA./.AA.")

    app.press("Enter a puzzle", "Numbered tiles")
    for name in ("Fewer rows", "Fewer rows", "Fewer columns"):
        app.dialog.get_by_role("button", name=name).click()
    app.unfold("No board at hand?")
    app.press("Arrange one in the editor")
    app.swipe((0, 0), (1, 1), side="start")
    shows_rows(app, "523/41.", "123/45.")


def test_drawing_solving_and_playing_by_keyboard_alone(visit):
    app = visit(blocks(".../...", ".../...") | {"name": "Keys"})
    app.keys("e")
    app.tab_to(app.board("start"))
    app.keys("Enter ArrowRight Enter")
    app.hears("Added A, 1 tall, 2 wide, at row 1, column 1")
    app.keys("r ArrowLeft")
    app.hears("row 1, column 1 · A, 2 tall, 1 wide")
    app.keys("Enter ArrowRight Enter ArrowRight Enter Enter Delete Control+z Control+y")
    app.tab_to(app.board("goal"))
    app.keys("Enter ArrowDown Enter")
    shows_rows(app, ".A./.A.", "A../A..")
    app.keys("s")
    app.answer("optimal", "1 step")
    app.tab_to(app.button("Try it myself"))
    app.keys("Enter")
    app.tab_to(app.button("A, 2 tall, 1 wide, at row 1, column 2 · the target"))
    app.keys("ArrowUp")
    app.hears("That move is not possible")
    app.keys("ArrowRight ArrowLeft ArrowLeft")
    app.sees("Finished in 1 step")
    app.keys("?")
    expect(app.dialog).to_contain_text("Keyboard shortcuts")
    app.keys("Escape")
    expect(app.dialog).to_have_count(0)


def test_a_puzzle_with_a_group_and_a_locked_piece_is_drawn_solved_and_reloaded(visit):
    def fill(label):
        return app.board().locator(f"[data-piece={label}] g path").nth(1).get_attribute("fill")

    app = visit(blocks(".../.../...", ".../.../...", match="label"))
    app.choose("Edit")
    for cell in ((0, 0), (1, 1), (2, 1)):
        app.drag(cell, side="start")
    app.drag((2, 1), side="start")
    app.page.get_by_label(re.compile("^. slides$")).select_option("horizontal")
    app.drag((1, 1), side="start")
    app.field("Can stand in for").select_option(label="A")
    app.drag((2, 1), side="goal")  # which only puts B down
    app.drag((2, 1), side="goal")
    expect(app.as_text()).to_have_value(re.compile("axes: C horizontal\ngroups: A B\n"))
    app.press("Solve")
    for _ in range(2):
        app.answer("optimal", "2 steps")  # C steps aside, and B stands in for A
        app.is_at_move(2, 2)
        assert app.corners()["B"] == [2, 1]
        assert fill("A") == fill("B") != fill("C")
        expect(app.board().locator("[data-piece=C] [data-axis=horizontal]")).to_be_visible()
        expect(app.board().locator("[data-exit=D]")).to_be_visible()
        app.page.reload()


def test_axes_and_groups_follow_a_piece_that_is_renamed_or_deleted(visit):
    app = visit(
        blocks("ABC.", "...A", match="label", groups=[[*"ABC"]], axes=dict.fromkeys("ABC", "horizontal"))
    )
    app.choose("Edit")
    app.drag((0, 1), side="start")
    app.field("Rename").fill("constructor")
    app.keys("Enter")
    app.drag((0, 2), side="start")
    app.press("Delete")
    settings = "axes: A horizontal, constructor horizontal\ngroups: A constructor\n"
    expect(app.as_text()).to_have_value(re.compile(settings))


def test_swapping_twice_keeps_the_axes_and_like_pieces_need_no_group(visit, site):
    app = visit(blocks("AB./...", "..A/...", match="label", axes={"B": "vertical"}, colours={"B": "#30a040"}))
    app.choose("Edit")
    expect(app.as_text()).to_have_value(re.compile("axes: B vertical"))
    before = app.as_text().input_value()
    app.unfold("Rules and goal")
    app.press("Swap start and goal")
    app.page.reload()
    app.unfold("Rules and goal")
    app.press("Swap start and goal")
    expect(app.as_text()).to_have_value(before)
    app.go(site.link(blocks("AB.", ".PQ")))
    app.choose("Edit")
    app.drag((0, 0), side="start")
    expect(app.field("A slides")).to_be_visible()
    expect(app.field("Can stand in for")).to_have_count(0)
