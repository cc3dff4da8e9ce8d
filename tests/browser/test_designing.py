import json
import re

import networkx
from playwright.sync_api import expect

import slidewise
from tests.browser.driver import corners_of
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, shipped


def mapped(app):
    app.choose("Analyse")
    expect(app.page.locator(".map[aria-busy=false]")).to_be_visible(timeout=90_000)


def goal_on_map(app):
    box = app.page.locator(".marker.goal circle").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_analysing_and_jumping_through_the_map(visit):
    found, app = slidewise.analyze(slidewise.read(FIRST_DRIVE)), visit()
    mapped(app)
    app.sees(f"{found.positions:,} positions")
    expect(app.page.locator(".figures")).to_contain_text(f"{found.solutions:,}")
    expect(app.page.locator(".chart rect")).to_have_count(len(found.by_distance))
    expect(app.page.locator("[data-badge=spare]")).to_have_count(len(found.needless))
    app.sees("12 slides from the goal")

    app.page.mouse.move(*goal_on_map(app))
    expect(app.page.locator(".preview")).to_contain_text("Preview 0 slides from the goal")
    assert app.corners()["X"] == [2, 4]
    app.page.mouse.down()
    app.page.mouse.up()
    app.hears("Went to that position")
    app.keys("ArrowRight Enter")
    app.page.mouse.move(0, 0)
    expect(app.page.locator(".preview")).to_contain_text("Current position 1 slide from the goal")

    app.unfold("Download the data")
    assert len(networkx.parse_graphml(app.download("Graph as GraphML").decode())) == found.positions
    assert app.download("Distances as CSV").count(b"\n") == found.positions + 1
    app.press(f"Play the farthest: {len(found.by_distance) - 1} slides", "Solve")
    app.answer("optimal", f"{len(found.by_distance) - 1} slides")


def test_a_jump_through_the_map_keeps_the_players_own_game(visit):
    app = visit("XX.A../...A../....../......")
    app.drag((0, 3), (2, 3))
    mapped(app)
    app.page.mouse.click(*goal_on_map(app))
    app.hears("Went to that position")
    app.press("Play from here")
    app.sees("The way to this position")
    expect(app.recent()).to_have_text([re.compile("Played 1 slide")])
    app.press("Puzzle", "Back to my game")
    app.sees("1 to go")
    assert app.corners() == {"X": [0, 0], "A": [2, 3]}


def test_klotski_is_mapped_whole_and_a_larger_space_in_groups(visit, site):
    app = visit(KLOTSKI)
    mapped(app)
    app.sees("25,955")
    app.sees("Each dot is a position")
    x, y = goal_on_map(app)
    app.page.mouse.click(x + 4, y - 3)  # other solved positions lie under the marker too
    app.press("Play from here")
    app.sees("81 moves The way to this position")
    app.go(site.link(shipped("classics")[3]))
    expect(app.title).to_have_text("The hardest 8-puzzle")
    mapped(app)
    app.sees("a dot stands for all those")
    expect(app.page.locator(".preview")).to_contain_text("31 steps from the goal")


def test_generate_a_puzzle_and_play_it_to_the_end(visit):
    puzzle, app = slidewise.generate("rush-hour", 6, seed=7).puzzle, visit()
    app.press("Library", "Generate")
    app.field("Length").fill("6")
    app.unfold("More options")
    app.field("Seed").fill("7")
    app.dialog.get_by_role("button", name="Generate").click()
    app.press("Play it")
    assert app.corners() == corners_of(json.loads(slidewise.write(puzzle))["start"])
    app.play_to_the_end(slidewise.write(puzzle))
    app.sees("Finished in 6 slides")
    app.sees("That is the fewest possible.")


def test_make_it_harder_keeps_locked_pieces_and_can_be_undone(visit):
    app = visit()
    app.choose("Edit")
    app.unfold("A harder version")
    app.press("Q")
    app.page.reload()
    app.unfold("A harder version")
    expect(app.button("Q")).to_have_attribute("aria-pressed", "true")
    app.press("Make it harder")
    app.sees(re.compile(r"Shortest solution: (1[4-9]|[2-9]\d) slides"))
    app.press("Cancel")
    assert app.corners("start")["Q"] == [2, 3]
    app.press("Undo")
    assert app.corners("start") == corners_of(FIRST_DRIVE["start"])


def test_the_library_shows_difficulty_and_progress(visit):
    app, first = visit(), shipped("puzzles")[0]
    app.press("Library")
    expect(app.page.locator(".puzzle-card")).to_have_count(6)
    app.choose("Games", "Rush Hour")
    app.page.get_by_role("button", name=f"{first['name']} Beginner · {first['length']} slides").click()
    app.play_to_the_end(first)
    app.sees("Finished")
    app.press("Library")
    app.sees("You have finished 1 of 61")
    app.sees("Perfect")


def test_the_library_is_searched_by_any_name_and_leads_with_the_famous(visit):
    app = visit(phone=True, ready=False)
    app.press("Library")
    cards = app.page.locator(".puzzle-card")
    for words, count in (
        ("华容道", 42),
        ("huarong dao", 42),
        ("華容道", 42),
        ("橫刀立馬", 1),
        ("hengdao", 1),
    ):
        app.page.get_by_role("searchbox").fill(words)
        expect(cards.first).to_contain_text("横刀立马")
        expect(cards).to_have_count(count)
    app.page.get_by_role("searchbox").fill("no such thing")
    app.sees("No puzzle has that name.")
