from playwright.sync_api import expect

import slidewise
from tests.support.puzzles import ENDLESS, KLOTSKI, blocks

SHORT = "XX.A../...A../....../......"


def standing(app, text):
    expect(app.page.locator(".standing")).to_contain_text(text)


def test_dragging_under_the_rules_and_counting(visit):
    app = visit(blocks("A..B/@@../....", "..../..../A...", match="label", metric="slide"))
    app.drag((0, 0), (0, 1.3), release=False)
    assert app.corners()["A"] == [0, 1.3]
    expect(app.page.locator(".destination")).to_have_count(8)
    app.page.mouse.move(1279, 200)  # far outside the board, and beyond B
    app.page.mouse.up()
    assert app.corners()["A"] == [0, 2]
    app.drag((0, 2), (0, 0))
    app.sees("0 slides")
    app.drag((0, 0), (0, 1))
    app.drag((0, 1), (0, 2))
    standing(app, "1 slide")
    app.drag((0, 2), (2, 2), (2, 1))
    standing(app, "3 slides")
    app.count_in("step")
    standing(app, "5 steps")
    assert app.corners()["A"] == [2, 1]
    app.press("Undo")
    standing(app, "2 steps")
    app.press("Redo", "Restart")
    assert app.corners()["A"] == [0, 0]


def test_the_coach(visit):
    app = visit(SHORT)
    app.drag((0, 3), (2, 3))
    standing(app, "1 slide 1 to go closer")
    app.drag((0, 0), (0, 1))
    standing(app, "2 slides 1 to go no closer")
    app.drag((2, 3), (0, 3))
    standing(app, "3 slides 2 to go further")
    app.hears("further away · 2 slides to go")
    app.press("Solve")
    app.answer("optimal", "2 slides Shortest from your position")
    app.press("Back to my game", "Back to my first mistake")
    standing(app, "1 slide 1 to go")
    app.unfold("Settings")
    app.page.get_by_label("Show how far the goal is").uncheck()
    expect(app.page.locator(".standing")).not_to_contain_text("to go")
    app.press("Hint")
    app.sees("Drive X out.")
    app.press("Which piece?", "Which way?")
    app.sees("X right 4 · to reach the exit")
    app.press("Move it")
    app.sees("Some moves were given to you")


def test_a_solution_leaves_the_players_game_and_keys_alone(visit):
    app = visit()
    app.drag((1, 1), (1, 0))
    app.press("Solve")
    expect(app.button("Pause")).to_be_visible()
    app.keys("Space")
    expect(app.button("Play")).to_be_visible()
    app.count_in("step")
    app.answer("optimal", "20 steps")
    app.press("Library")
    app.page.go_back()
    app.answer("optimal", "20 steps")
    app.keys("Escape")
    standing(app, "1 step")
    app.choose("Edit")
    app.press("Clear", "Library")
    app.choose("Recent")
    app.sees("Played")
    app.page.go_back()
    app.press("Undo")
    app.choose("Play")
    standing(app, "1 step")


def test_a_hint_does_not_outlast_restart_and_a_finish_does(visit):
    app = visit(SHORT)
    app.press("Hint")
    expect(app.page.locator("p.hint")).to_be_visible()
    app.play_to_the_end(SHORT)
    app.sees("it sets no record")
    app.press("Restart")
    app.sees("2 slides to go")
    expect(app.page.locator("p.hint")).to_have_count(0)
    app.press("Share", "Save to My puzzles", "Close")
    expect(app.saved()).to_contain_text("Finished with help")
    app.press("Puzzle")
    app.play_to_the_end(SHORT)
    app.sees("That is the fewest possible.")
    expect(app.saved()).to_contain_text("Best: 2 slides")


def test_a_shuffle_that_waits_for_python_gives_way_to_another_puzzle(visit, site):
    site.missing = ["pyodide.asm.wasm"]
    app = visit(ready=False)
    app.press("Enter a puzzle", "Numbered tiles")
    app.unfold("No board at hand?")
    app.press("Shuffle one", "Close")
    app.go(site.link(KLOTSKI))
    site.missing = []
    app.press("Retry")
    app.sees("81 moves to go")
    expect(app.title).to_have_text("Klotski")


def test_finishing_by_touch_shows_the_optimum_and_records_the_best(visit):
    app = visit(SHORT, phone=True)
    app.swipe((0, 0), (0, 1))
    app.swipe((0, 3))  # a tap on the piece, then one on where it should go
    app.swipe((3, 3))
    app.swipe((0, 1), (0, 5))
    app.sees("Finished in 3 slides")
    app.sees("The fewest possible is 2")
    app.page.wait_for_function(
        "() => getComputedStyle(document.querySelector('[data-piece=X]')).opacity < 0.5"
    )
    app.press("Library")
    app.choose("Recent")
    expect(app.recent(stay=True)).to_contain_text("Finished in 3 slides")
    assert app.page.evaluate("Object.values(localStorage).some((text) => JSON.parse(text).slide === 3)")


def test_a_large_puzzle_is_searched_on_demand(visit):
    goal = ["." * 8] * 2 + ["..CC...."] + ["." * 8] * 5
    app = visit({**ENDLESS, "goal": goal, "metric": "move"})
    app.drag((0, 3), (0, 5))
    app.sees("too large to mark every move")
    app.press("Hint")
    expect(app.page.locator("p.hint")).to_be_visible()


def test_dragging_along_a_solution_steps_through_it_and_stores_nothing(visit):
    app = visit(KLOTSKI, reduced_motion="reduce")
    app.press("Solve")
    app.is_at_move(0, 81)  # with reduced motion it does not play by itself
    app.press("Go to the end", "Step back")
    assert app.board().evaluate("(svg) => svg.getAnimations({subtree: true}).length") == 0
    row, col = app.corners()["A"]
    app.drag((row, col), (3, 1))
    app.is_at_move(81, 81)  # the arrow's piece is Next
    app.press("Step back", "Step back")
    for move in slidewise.solve(slidewise.read(KLOTSKI)).moves[-2:]:
        row, col = app.corners()[move.piece]
        app.drag((row, col), (row + move.shift[0], col + move.shift[1]))
    app.is_at_move(81, 81)
    assert not app.page.evaluate("Object.keys(localStorage).some((key) => key.includes(':work:'))")
