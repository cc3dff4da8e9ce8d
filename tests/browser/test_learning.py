"""Reasons, stages, hints and the way that people solve tiles."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.puzzles import blocks

CHAIN = "..BB../...A../XX.A../...CC./...D../...D.."


def test_a_paused_move_tells_its_reason_and_stages_play_one_at_a_time(visit):
    app = visit(CHAIN, phone=True, reduced_motion="reduce")
    app.press("Solve")
    expect(app.page.locator(".next")).to_contain_text("to let A go up")
    expect(app.board().locator(".ring.helped, .ring.freed")).to_have_count(2)
    app.press("Why?")
    app.sees("Moving B lets A go up. Moving A lets X out.")
    app.press("Enter a puzzle")
    app.dialog.get_by_role("textbox").fill("横刀立马")
    app.dialog.get_by_role("button", name="héng dāo lì mǎ").click()
    app.press("Solve")
    expect(app.page.locator(".next")).to_contain_text(re.compile(r"Soldier \d"))
    app.press("The plan")
    stages = app.dialog.get_by_role("listitem")
    count = stages.count()
    for stage in stages.all():
        expect(stage).to_be_in_viewport(ratio=1)
    stages.nth(2).click()
    app.sees(f"Stage 3 of {count}")
    expect(app.page.locator(".stage-bar i")).to_have_count(count)
    app.share("Print")
    app.press("Printable sheet")
    expect(app.dialog.get_by_label("Stages").get_by_role("img")).to_have_count(count)


def test_hints_go_from_the_idea_to_the_move_and_a_game_is_reviewed(visit):
    app = visit(CHAIN)
    app.drag((2, 0), (2, 1))
    for button, words in (
        ("Hint", "To make way for X, first let A go up."),
        ("Which piece?", "Look at B."),
        ("Which way?", re.compile(r"B \w+ \d · to let A go up")),
    ):
        app.press(button)
        app.sees(words)
    app.press("Move it")
    app.drag((1, 3), (0, 3))
    app.drag((2, 1), (2, 4))
    expect(app.page.locator(".mistakes li")).to_have_text(
        re.compile(r"1. X right 1 \+1 slide Better: B .*let A go up")
    )
    app.press("Try again")
    app.keys("ArrowLeft")
    app.sees("Your game is kept under Recent")
    assert app.corners()["B"] == [0, 1]
    app.keys("h")
    expect(app.page.locator("p.hint")).to_be_visible()


def test_the_review_names_a_move_that_stopped_short(visit):
    app = visit("...A../...A../XX.A../....../....../BB....")
    for cells in (((0, 3), (2, 3)), ((5, 0), (5, 1)), ((2, 3), (3, 3)), ((2, 0), (2, 4))):
        app.drag(*cells)
    expect(app.page.locator(".mistakes li").first).to_contain_text(
        "It stopped short. Go all the way: A down 3"
    )


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (1280, 800)])
def test_nothing_moves_under_the_thumb(visit, size):
    def places(*parts):
        expect(app.page.locator("[aria-busy=true]")).to_have_count(0)
        return [part.bounding_box() for part in (app.board(), *parts)]

    puzzle = blocks(
        "B曹曹C/D曹曹E/.FF./GHIJ/GHIJ", "..../..../..../.曹曹./.曹曹.", match="label", metric="move"
    )
    app = visit(puzzle, reduced_motion="reduce", viewport=dict(zip(("width", "height"), size, strict=True)))
    hint, next_move = app.page.locator(".actions > button").nth(3), app.page.locator(".next")
    board, *at_first = places(hint, app.button("Solve"))
    for _ in range(4):
        hint.click()
        assert places(hint, app.button("Solve")) == [board, *at_first]
    app.press("Solve")
    app.is_at_move(0, 31)
    _, *following = places(next_move)
    expect(next_move).to_be_in_viewport(ratio=1)
    expect(app.button("Why?")).to_be_enabled()  # Playwright would scroll the page while it waited to click
    for _ in range(31):
        app.press("Why?")
        expect(app.page.locator("p.hint")).to_be_visible()
        assert places(next_move) == [board, *following]
        next_move.click()
    assert places(next_move) == [board, *following]


def test_row_by_row_says_which_tile_goes_home_and_shows_the_corner_trick(visit, site):
    app = visit("1 2 0 3/5 10 7 4/9 11 6 8/13 14 15 12", phone=True, reduced_motion="reduce")
    app.press("Row by row", "Hint")
    app.sees("Corner trick: now bring the gap round, and slide 3 and 4 in together.")
    expect(app.board().locator("[data-aim]")).to_have_text(["3", "4"])
    app.press("Solve")
    before = app.board().locator(".ring.settled").get_attribute("d")
    app.field("Position in the solution").fill("2")
    expect(app.board().locator(".ring.settled")).not_to_have_attribute("d", before)
    app.sees(re.compile(r"Bring \d+ home|first line up"))
    app.press("Shortest")
    app.answer("optimal", "Proved shortest")
