import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, ROOT
from tests.support.site import second_build

HOSTILE = "<img src=x onerror=alert(1)>"


def test_links_carry_moves_or_hide_the_solution(visit):
    app = visit(KLOTSKI)
    app.drag((4, 0), (4, 1))
    with_moves, hidden = app.shared_link("With my moves"), app.shared_link("Hide the solution")
    assert visit(url=app.page.url, ready=False).corners()["I"] == [4, 0]
    assert visit(url=with_moves, ready=False).corners()["I"] == [4, 1]
    pupil = visit()
    pupil.press("Enter a puzzle")
    pupil.dialog.get_by_role("textbox").fill(hidden)
    pupil.press("Open this puzzle")
    pupil.sees("has hidden the solution")
    pupil.drag((4, 0), (4, 1))
    pupil.sees("1 move")
    pupil.keys("s h a")
    expect(pupil.page.get_by_role("button", name="Solve").or_(pupil.button("Hint"))).to_have_count(0)
    expect(pupil.main).not_to_contain_text("to go")


def test_a_damaged_link_says_so_and_opens_nothing(visit, site):
    app = visit(KLOTSKI)
    app.drag((4, 0), (4, 1))
    link = app.shared_link("With my moves")
    damages = [
        link[:-1],
        link.replace("I..J", "IJ.."),
        link.partition("&sum")[0],
        link[:120],
        site.url + "#puzzle=%E0%A4",
    ]
    for damaged in [*damages, site.url + "#puzle=XX..", site.link("oEEDDooIIIooAAoKooFFoKBGCHoKBGCHJJJ")]:
        app.go(damaged)
        app.press("Solve")
        app.answer("error")
        expect(app.page.locator("svg.playable")).to_have_count(0)
        assert app.page.url == damaged
        app.press("Leave this link")
        assert app.corners()["I"] == [4, 1]


def test_work_survives_a_reload_a_link_and_going_back(visit, site):
    app = visit()
    app.choose("Edit")
    app.field("Name").fill("Mine")
    app.choose("Play")
    app.drag((0, 1), (0, 0))
    app.page.reload()
    assert app.corners()["E"] == [0, 0]
    app.go(site.link(KLOTSKI))
    expect(app.title).to_have_text("Klotski")
    app.press("Library")
    for step, title in (
        ("back", "Klotski"),
        ("back", "Mine"),
        ("forward", "Klotski"),
        ("forward", "Library"),
    ):
        app.page.evaluate(f"history.{step}()")
        expect(app.title).to_have_text(title)
    app.page.goto(site.url)
    expect(app.title).to_have_text("Mine")
    assert app.corners()["E"] == [0, 0]


def test_a_second_tab_loses_nothing(visit, site):
    first = visit()
    first.drag((0, 1), (0, 0))
    first.has_played("1 slide")
    second = Driver(first.page.context.new_page())
    second.page.goto(site.url)
    second.ready().drag((0, 3), (0, 4))
    second.press("Share", "Save to My puzzles")
    first.page.bring_to_front()
    first.drag((1, 1), (1, 0))
    first.sees("Both versions are kept")
    first.press("Open Recent")
    expect(first.recent(stay=True)).to_have_count(2)
    expect(first.saved()).to_have_count(1)


def test_the_collection_exports_and_imports_and_keeps_damaged_records(visit, tmp_path):
    app = visit(KLOTSKI, ready=False)
    app.press("Share", "Save to My puzzles", "Close")
    app.page.evaluate("localStorage.setItem('slidewise:saved:bad', '{\"version\": 1, \"puz')")
    expect(app.saved()).to_have_count(1)
    app.sees("1 stored record cannot be read")
    (tmp_path / "all.json").write_bytes(exported := app.download("Export"))
    assert json.loads(exported)["damaged"] == {"saved:bad": '{"version": 1, "puz'}
    app.press("Remove Klotski", "Undo")
    expect(app.saved()).to_have_count(1)

    other = visit(ready=False)
    cards = other.saved()
    for message in ("Imported 1 puzzle", "Already here: 1"):
        other.upload("Import", tmp_path / "all.json")
        other.sees(message)
    other.press("Enter a puzzle")
    other.dialog.get_by_role("textbox").fill(exported.decode())
    other.press("Add this collection to My puzzles")
    expect(other.dialog).to_have_count(0)
    (tmp_path / "newer.json").write_text(json.dumps({**json.loads(exported), "version": 99}))
    other.upload("Import", tmp_path / "newer.json")
    other.sees("made by a newer Slidewise")
    expect(cards).to_have_count(1)


@pytest.mark.parametrize(("version", "moved"), [(1, "X"), (2, "B"), ("2-colours", "B"), (3, "B"), (4, "B")])
def test_what_each_version_stored_still_opens(visit, site, tmp_path, version, moved):
    stored = json.loads((ROOT / f"tests/browser/stored-v{version}.json").read_text(encoding="utf-8"))
    records = "".join(
        f"localStorage.setItem({json.dumps(key)}, {json.dumps(text)});"
        for key, text in stored["storage"].items()
    )
    app = visit(script=f"if (location.host) {{ {records} }}", ready=False)
    assert app.corners()[moved] == [0, 2]
    expect(app.saved()).to_contain_text("Best: 1 slide")

    other = visit(url=site.url + stored["link"], ready=False)
    assert other.corners()[moved] == [0, 2]
    for colour in stored["collection"]["puzzles"][0]["puzzle"].get("colours", {}).values():
        assert colour in app.page.content() and colour in other.page.content()
    other.sees("has hidden the solution")
    (tmp_path / "all.json").write_text(json.dumps(stored["collection"]))
    cards = other.saved()
    other.upload("Import", tmp_path / "all.json")
    expect(cards).to_contain_text("Best: 1 slide")


def test_full_or_blocked_storage_is_said_and_the_collection_can_still_be_exported(visit):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    blocked = """Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('', 'SecurityError') },
    })"""
    for script in (full, blocked):
        app = visit(script=script, ready=False)
        app.press("Share", "Save to My puzzles", "Close")
        app.sees("storage is full or blocked")
        expect(app.saved()).to_have_count(1)
        assert json.loads(app.download("Export"))["puzzles"][0]["puzzle"]["name"] == "First drive"


def test_a_hostile_name_stays_text_in_the_page_and_every_export(visit):
    rows = {
        key: [["<b>" if cell == "Q" else cell for cell in row] for row in FIRST_DRIVE[key]]
        for key in ("start", "goal")
    }
    app = visit({**FIRST_DRIVE, **rows, "name": HOSTILE})
    expect(app.title).to_have_text(HOSTILE)
    app.press("Solve")
    app.answer("optimal")
    app.press("Share", "Save to My puzzles")
    app.choose("Picture")
    svg = ElementTree.fromstring(app.download("Board as SVG"))
    assert svg.find("{*}title").text == HOSTILE and "<b>" in [
        text.text for text in svg.iterfind(".//{*}text")
    ]
    assert app.download("Board as PNG").startswith(b"\x89PNG")
    app.choose("Text")
    assert f"name: {HOSTILE}\n" in app.download("Download puzzle").decode()
    assert '"<b>" up 2\n' in app.download("Download solution").decode()
    app.field("The puzzle's format").select_option("line")
    app.sees("It would lose the labels <b>")
    app.choose("Print")
    app.press("Printable sheet")
    expect(app.dialog.get_by_label("Moves").get_by_role("img")).to_have_count(13)
    expect(app.dialog.get_by_role("heading")).to_have_text(f"{HOSTILE} · 12 slides, proved shortest")
    app.press("Close")
    expect(app.saved()).to_contain_text(HOSTILE)
    assert json.loads(app.download("Export"))["puzzles"][0]["puzzle"]["name"] == HOSTILE
    expect(app.page.locator("img[src=x]")).to_have_count(0)


def test_it_works_offline_can_be_installed_and_a_new_build_takes_over_whole(visit, site, tmp_path):
    def solves_offline():
        site.missing = [""]
        app.page.reload()
        app.ready().press("Solve")
        app.answer("optimal")
        app.keys("Escape")
        site.missing = []
        return app.page.evaluate("""async () => {
          const cache = await caches.open((await caches.keys())[0]);
          return (await cache.keys()).map(({ url }) => url).filter((url) => url.includes("/runtime/"));
        }""")

    app = visit(service_workers="allow", cold=True)
    app.page.wait_for_function("() => navigator.serviceWorker.controller")
    errors = app.page.context.new_cdp_session(app.page).send("Page.getInstallabilityErrors")[
        "installabilityErrors"
    ]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    old_files = solves_offline()

    site.folder = second_build(tmp_path)
    app.page.reload()
    app.ready().drag((0, 1), (0, 0))
    with app.page.expect_navigation():
        app.press("Update")
    assert app.ready().corners()["E"] == [0, 0]
    new_files = solves_offline()
    assert len(new_files) == len(old_files) > 0 and all("/second/" in url for url in new_files)


# Safari sometimes fails like this, and works again a moment later.
FLAKY_DATABASE = """const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (...words) {
  if (sessionStorage.broken) throw new DOMException("Connection lost", "UnknownError");
  return open.apply(this, words);
};
if (navigator.storage) navigator.storage.persist = async () => (self.askedToPersist = true);"""


def test_a_class_outlasts_a_database_that_fails_to_open_and_goes_into_the_export(visit):
    def hand_in(name):
        app.upload("Grade files of answers", {"name": name, "mimeType": "text/plain", "buffer": b"X+1"})

    app = visit(script=FLAKY_DATABASE)
    app.press("Check")
    app.choose("A solution")
    hand_in("ann")
    app.answer("unfinished")
    assert app.page.evaluate("askedToPersist")
    app.page.evaluate("sessionStorage.broken = 'yes'")
    app.page.reload()
    hand_in("bob")
    app.sees("last only as long as this page")
    app.page.evaluate("delete sessionStorage.broken")
    for _ in range(2):
        expect(app.page.locator("tbody th")).to_have_text(["ann", "bob"])
        expect(app.page.locator(".warning")).to_have_count(0)
        app.page.reload()
    app.saved()
    assert [each["content"]["name"] for each in json.loads(app.download("Export"))["answers"]] == [
        "ann",
        "bob",
    ]


def test_the_page_works_where_cookies_are_blocked(visit):
    blocked = """const refuse = () => { throw new DOMException("", "SecurityError") };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: refuse });
    window.BroadcastChannel = function () { refuse() };"""
    app = visit(script=blocked)
    app.drag((0, 1), (0, 0))
    app.press("Solve")
    app.answer("optimal")
