"""Every answer belongs to its question, and is in view."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.puzzles import ENDLESS, FIFTEEN, GRID, LONGEST_PAIR, shipped

SHORT = "XX.A../...A../....../......"


def test_an_answer_from_here_lapses_with_the_position_and_ends_in_a_finish(visit):
    app = visit(SHORT, reduced_motion="reduce")
    app.drag((0, 0), (0, 1))
    app.press("Solve")
    app.answer("optimal", "2 slides Shortest from your position")
    app.share("Picture")
    assert b">Mid-game: 2 slides, shortest from here<" in app.download("Solution as animated SVG")
    app.choose("Print")
    app.press("Printable sheet")
    expect(app.dialog.get_by_role("heading")).to_contain_text("From a game in progress · 2 slides")
    app.press("Close", "Back to my game")
    app.drag((0, 3), (1, 3))
    expect(app.status).to_be_empty()
    app.press("Solve", "Next X right 3 to reach the exit")
    app.sees("You made 2, and with the solution that is 3 slides. The fewest possible is 2.")
    expect(app.button("Next puzzle")).to_be_visible()
    assert "solution=X:R,A:D,X:RRR" in app.shared_link("With the solution")
    app.press("Back to my game")
    app.drag((0, 1), (0, 4))
    app.sees("Finished in 3 slides! The fewest possible is 2.")
    expect(app.status).to_be_empty()
    app.press("Next puzzle")
    expect(app.title).to_have_text("Rush Hour 1")


def test_pictures_show_the_start_and_the_goal(visit):
    app = visit(LONGEST_PAIR, reduced_motion="reduce")
    app.share("Picture")
    before = app.download("Board as SVG")
    app.press("Close", "Solve", "Go to the end", "Share")
    assert app.download("Board as SVG") == before
    assert "Goal" in ElementTree.fromstring(before).itertext()
    app.page.get_by_label("As it stands now").check()
    assert app.download("Board as SVG") != before


# A search that reports what the test tells it to, and never ends.
SCRIPTED_SEARCH = """() => {
  const post = Worker.prototype.postMessage;
  self.searches = [];
  Worker.prototype.postMessage = function (message) {
    if (message.operation !== "solve") return post.call(this, message);
    self.searches.push(JSON.parse(message.request));
    const { job } = message;
    self.report = (progress) => this.onmessage({ data: { kind: "progress", job, progress } });
  };
}"""


def test_a_long_search_keeps_its_best_its_bound_and_the_watchers_place(visit):
    def report(moves, bound):
        found = [{"piece": move[0], "path": move[1]} for move in moves.split()]
        app.page.evaluate(
            "(progress) => report(progress)", {"moves": found, "lower_bound": bound, "stage": ""}
        )
        return found

    puzzle = {**FIFTEEN, "start": ["1234", "5678", "9ABC", ".DEF"]}
    app = visit(puzzle, phone=True, cold=True)
    app.page.evaluate(SCRIPTED_SEARCH)
    app.press("Solve")
    report("9D 5D 5U 9U DL EL FL", 1)
    app.answer("best-found", "7 steps The best so far")
    expect(app.button("Pause")).to_have_count(0)
    app.press("Follow this one")
    app.page.locator(".next").click()
    best = report("DL AD AU EL FL", 2)
    app.answer("best-found", "7 steps A shorter one takes 5")
    app.is_at_move(1, 7)
    app.press("Take the shorter one", "Cancel")
    app.is_at_move(0, 5)
    app.share("Print")
    app.press("Printable sheet")
    expect(app.dialog.get_by_role("heading")).to_contain_text("5 steps, not proved shortest")
    app.press("Close", "Keep searching", "Cancel")
    app.answer("best-found", "5 steps The best found · at least 2")

    assert [search.get("known") for search in app.page.evaluate("searches")] == [None, best]
    app.press("Try it myself", "Hint")
    app.press("Which piece?", "Which way?")
    app.sees(re.compile("D left 1.* though perhaps not by the shortest way."))
    app.press("Solve", "Cancel")
    app.page.reload()
    app.ready().answer("best-found", "5 steps The best found · at least 2")
    expect(app.button("Keep searching")).to_be_visible()


def test_the_library_marks_begun_helped_and_finished_games_and_keeps_its_place(visit, site):
    first, second, third = shipped("puzzles")[:3]
    app = visit(first, phone=True, reduced_motion="reduce")
    app.sees(f"{first['length']} slides to go")
    app.press("Hint")
    expect(app.page.locator("p.hint")).to_be_in_viewport(ratio=1)
    app.play_to_the_end(first)
    app.sees("Some moves were given to you")
    app.press("Next puzzle")
    expect(app.title).to_have_text(second["name"])
    app.count_in("step")
    app.play_to_the_end(second)
    app.press("Next puzzle")
    app.play_to_the_end(third, most=1)
    app.press("Library")
    app.choose("Games", "Rush Hour")
    expect(app.page.locator(".progress-mark")).to_contain_text(["with help", "Perfect", "Begun"])
    card = app.page.get_by_role("button", name="Rush Hour 30 ")
    card.scroll_into_view_if_needed()
    app.page.evaluate("new Promise(requestAnimationFrame)")  # which brings the scroll event
    card.click()
    app.press("Library")
    expect(card).to_be_in_viewport()


def test_what_matters_is_in_view_on_the_smallest_phone(visit, site):
    site.missing = ["pyodide.asm.wasm"]
    app = visit(phone=True, ready=False, viewport={"width": 320, "height": 568})
    app.sees("can be moved once the solver has loaded")
    for part in (app.button("Enter a puzzle"), app.button("Retry")):
        expect(part).to_be_in_viewport(ratio=1)
    site.missing = []
    app.press("Retry")
    app.go(site.link(GRID))
    app.ready().press("Solve", "Pause")
    next_move = app.page.locator(".next")
    for part in (
        app.status,
        next_move,
        app.board().locator(".arrow"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    app.press("Try it myself")
    assert app.page.evaluate("document.activeElement.closest('.lead') !== null")
    app.choose("Edit")
    app.as_text().fill(GRID.replace("CAPPP.", "CAPPPZ"))
    expect(app.page.locator(".lead").get_by_text("only one cell")).to_be_visible()


def test_the_map_zooms_by_pinch_and_can_be_tried_again(visit, site):
    def spread():
        start, goal = (
            app.page.locator(f".marker.{name} circle").bounding_box() for name in ("start", "goal")
        )
        return abs(start["x"] - goal["x"]) + abs(start["y"] - goal["y"])

    app = visit(ENDLESS, phone=True)
    app.choose("Analyse")
    app.press("Cancel", "Try again")
    expect(app.button("Cancel")).to_be_visible()
    app.go(site.link(SHORT))
    app.choose("Analyse")
    expect(app.page.locator(".map[aria-busy=false] .marker.goal")).to_be_visible()
    before, touch = spread(), app.page.context.new_cdp_session(app.page)
    for kind, gap in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", None)):
        points = [{"x": 187 + side * gap, "y": 220, "id": side + 1} for side in (-1, 1)] if gap else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    app.page.evaluate("new Promise(requestAnimationFrame)")
    assert spread() == pytest.approx(2 * before, rel=0.1)
