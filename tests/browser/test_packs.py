"""Packs: generated or opened from a file, played in turn, printed, and kept."""

import json
import re
from itertools import islice

from playwright.sync_api import expect

import slidewise
from tests.browser.driver import Driver
from tests.support.puzzles import ROOT, UNSOLVABLE_PAIR

STORED_PACKS = """(name) => new Promise((resolve) => {
  indexedDB.open("slidewise").onsuccess = ({ target: { result: base } }) => {
    base.transaction("records").objectStore("records").getAll().onsuccess = ({ target: { result } }) =>
      resolve(result.map((text) => JSON.parse(text)).filter((pack) => pack.name?.includes(name)));
  };
})"""


def cards_of(app):
    return app.main.locator(".puzzle-card")


def order_pack(app, count, least, greatest):
    app.press("Library", "Generate")
    app.choose("A pack")
    app.unfold("More options")
    for label, value in (
        ("Puzzles", count),
        ("Easiest length", least),
        ("Hardest length", greatest),
        ("Seed", 1),
    ):
        app.field(label).fill(str(value))
    app.dialog.get_by_role("button", name="Generate").click()


def test_a_generated_pack_is_the_librarys_and_is_played_in_turn(visit):
    app, levels = visit(), list(slidewise.generate_pack("rush-hour", (2, 4), 3, seed=1))
    puzzles = [json.loads(slidewise.write(level.puzzle)) for level in levels]
    order_pack(app, 3, 2, 4)
    app.sees("Made 3 puzzles.")
    app.press("Open the pack")
    expect(cards_of(app)).to_contain_text([f"{length} slidesDifficulty 2 of 10" for length in (2, 3, 4)])
    assert [json.loads(line)["start"] for line in app.download("Download").splitlines()] == [
        each["start"] for each in puzzles
    ]
    app.press("Next puzzle")
    app.play_to_the_end(puzzles[0])
    app.sees("That is the fewest possible.")
    app.press("Next puzzle")
    expect(app.title).to_have_text("Rush Hour 2")
    app.page.reload()
    app.press("Puzzle 2 of 3 in its pack")
    app.sees("You have finished 1 of 3.")
    app.press("Remove this pack")
    app.sees("Removed Rush Hour no. 1")
    app.press("Undo")
    expect(cards_of(app).first).to_contain_text("Perfect")


def test_a_pack_that_is_interrupted_keeps_what_was_made_and_can_be_continued(visit):
    app = visit(phone=True)
    order_pack(app, 2001, 3, 30)
    app.sees("from 1 to 2,000 puzzles")
    app.field("Puzzles").fill("2000")
    app.dialog.get_by_role("button", name="Generate").click()
    app.press("Open the pack")
    expect(cards_of(app).nth(2)).to_be_visible()
    app.page.reload()
    app.sees("of its 2,000 puzzles.")
    expect(cards_of(app).nth(2)).to_contain_text("3 slides")

    def stored():
        (pack,) = app.page.evaluate(STORED_PACKS, "3 to 30")
        return [level["puzzle"]["start"] for level in pack["levels"]]

    kept = len(stored())
    app.press("Make the rest")
    order_pack(app, 2, 2, 2)
    app.sees("Made 2 puzzles.")
    app.dialog.get_by_role("button", name="Generate").click()
    app.sees("You have this pack already.")
    app.press("Close")
    app.sees(re.compile(rf"Made (?!{kept} )\d+ of 2,000"))
    levels = islice(slidewise.generate_pack("rush-hour", (3, 30), 2000, seed=1), kept + 1)
    assert stored()[: kept + 1] == [json.loads(slidewise.write(level.puzzle))["start"] for level in levels]

    other = Driver(app.page.context.new_page())
    other.page.goto(app.page.url)
    other.press("Remove this pack")
    expect(app.button("Cancel")).to_have_count(0)
    assert not app.page.evaluate(STORED_PACKS, "3 to 30")


def test_a_file_of_many_puzzles_becomes_a_pack_and_prints_with_its_key(visit, tmp_path):
    lying = {
        "rules": "rush-hour",
        "name": "<i>Lying</i>",
        "start": ["XXA.", "..A.", "....", "...."],
        "goal": ["..XX", "....", "....", "...."],
        "length": 40,
    }
    lines = [UNSOLVABLE_PAIR, {**lying, "start": ["XXA", ""]}, lying]
    (tmp_path / "class 4.jsonl").write_text("\n".join(map(json.dumps, lines)))
    app = visit()
    for _ in range(2):
        app.press("Enter a puzzle")
        app.upload("Choose a file", tmp_path / "class 4.jsonl")
        app.press("Open all as a pack")
        app.sees("These were left out, as faulty or unsure: 2.")
    expect(cards_of(app)).to_contain_text(["Puzzle 1Unsolvable", "<i>Lying</i>2 slides"])
    app.sees("You have finished 0 of 1.")
    app.press("Next puzzle", "Puzzle 2 of 2 in its pack")
    expect(app.field("Pack")).to_have_count(0)
    app.press("Print cards")
    expect(app.button("Print")).to_be_enabled()
    expect(app.dialog.locator(".answer-key li")).to_contain_text(
        ["1. Unsolvable", "2. 2 slides, proved shortestA↓"]
    )
    expect(app.dialog.locator(".cards")).not_to_contain_text("Difficulty")  # which would give the first away
    expect(app.dialog.locator(".needs").last).to_have_text("Pieces: 2 cars")
    assert app.page.pdf().count(b"/Type /Page\n") == 2
    app.field("First card").fill("2")
    expect(app.dialog.locator(".cards > li")).to_have_count(1)
    app.field("First card").fill("9")
    app.sees("No card is in that range")
    app.press("Close")
    app.choose("My puzzles")
    assert [pack["name"] for pack in json.loads(app.download("Export"))["packs"]] == ["class 4"]


def test_a_stored_pack_solution_link_and_collection_still_open(visit, site, tmp_path):
    stored = json.loads((ROOT / "tests/browser/stored-v2-packs.json").read_text(encoding="utf-8"))
    records = "".join(f"localStorage.setItem(...{json.dumps(entry)});" for entry in stored["storage"].items())
    app = visit(script=f"if (location.host) {{ {records} }}", ready=False)
    app.press("Library")
    app.choose("Packs")
    expect(cards_of(app)).to_contain_text(["2 slidesDifficulty 2", "3 slidesDifficulty 2"])

    other = visit(url=site.url + stored["link"])
    other.answer("optimal", "2 slides")
    (tmp_path / "all.json").write_text(json.dumps(stored["collection"]))
    other.saved()
    other.upload("Import", tmp_path / "all.json")
    other.choose("Packs")
    expect(cards_of(other)).to_have_count(2)
