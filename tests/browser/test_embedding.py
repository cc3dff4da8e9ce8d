"""The embedded board and api.js, on other people's pages."""

import gzip
import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import slidewise
from build import DIST
from tests.browser.driver import Driver
from tests.support.puzzles import ROOT
from tests.support.site import PREFIX, second_build, serving

JAM = "..B.../..B.../XXB.../....../....../......"
KLOTSKI = "BAAC/BAAC/DFFE/DGHE/I..J"
HARD_TILES = slidewise.generate("tiles", None, size=(6, 6), seed=1).puzzle
LISTEN = "<script>heard = []; onmessage = ({ data }) => heard.push(Object.values(data).join())</script>"
KEPT = """async () => [localStorage.length, sessionStorage.length, document.cookie.length,
  (await indexedDB.databases()).length, (await caches.keys()).length,
  (await navigator.serviceWorker.getRegistrations()).length]"""
OVERFLOWS = """() => [...document.querySelectorAll("svg.board, button, a, [role=status]")].filter((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).length"""


@pytest.fixture
def host(browser, tmp_path):
    """Opens someone's page, at an origin of its own. It has the built site beside it."""
    (tmp_path / "slidewise").symlink_to(DIST)
    (tmp_path / "index.html").touch()
    fetched, faults = [], []
    with serving(tmp_path) as theirs, browser.new_context() as context:
        context.on("request", lambda request: fetched.append(request.url))
        context.on("weberror", lambda fault: faults.append(fault.error))

        def host(html):
            (tmp_path / "index.html").write_text(f"<!doctype html>{html}", encoding="utf-8")
            page = context.new_page()
            page.goto(theirs.url)
            return page, fetched

        yield host
    assert faults == []


def code_for(visit, puzzle, *options, solved=False):
    ours = visit(puzzle)
    if solved:
        ours.press("Solve")
        ours.answer("optimal")
    ours.share("Embed")
    for option in options:
        ours.page.get_by_label(option).check()
    return ours.field("Code to paste").input_value()


def framed(host, code):
    page, fetched = host(f"{LISTEN}<input autofocus>{code}<div style='height: 300vh'></div>")
    embedded = Driver(page.frames[1])
    expect(embedded.status).to_be_visible()
    return page, embedded, fetched


def drag(page, embedded, label, rows=0, cols=0):
    board = embedded.page.locator("svg.board").first
    expect(board).not_to_have_attribute("aria-busy", "true")
    box = board.locator(f"[data-piece={label}]").bounding_box()
    x, y, cell = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, board.bounding_box()["width"] / 7
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + cols * cell * 1.2, y + rows * cell * 1.2, steps=8)
    page.mouse.up()


def test_a_solution_plays_without_python_in_a_small_frame(visit, host):
    code = code_for(visit, KLOTSKI, "With the solution", solved=True)
    page, embedded, fetched = framed(host, re.sub(r'(width|height)="\d+"', r'\1="280"', code))
    expect(embedded.status).to_have_text(re.compile(r"^[1-9]\d? of 81 moves$"))
    assert embedded.page.evaluate("[innerWidth, innerHeight]") == [280, 280]
    assert embedded.page.evaluate(OVERFLOWS) == 0
    files = [DIST / urlsplit(url).path.removeprefix(PREFIX) for url in fetched[1:]]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file()) <= 50_000
    expect(page.locator("input")).to_be_focused()
    page.mouse.move(280, 100)
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY > 0")


def test_a_reader_plays_in_a_sandbox_and_nothing_is_kept(visit, host):
    code = code_for(visit, JAM).replace("<iframe", '<iframe sandbox="allow-scripts allow-same-origin"')
    page, embedded, _ = framed(host, code)
    drag(page, embedded, "B", rows=3)  # which starts Python, and is made once that is there
    embedded.ready()
    expect(embedded.status).to_have_text("1 slide")
    drag(page, embedded, "X", cols=4)
    expect(embedded.status).to_have_text("Solved in 2 slides")
    drag(page, embedded, "B", rows=-1)
    page.wait_for_function("heard.length >= 5")
    assert page.evaluate("heard") == [
        f"slidewise,{each}" for each in ["ready,0", "move,1", "move,2", "solved,2", "move,3"]
    ]
    embedded.press("Restart", "Solve")
    embedded.answer("optimal", "of 2 slides · Proved shortest")
    assert embedded.page.evaluate(KEPT) == [0] * 6


def test_an_exit_is_drawn_and_a_solution_waits_until_it_is_seen(visit, host):
    leftwards = json.loads(
        slidewise.write(slidewise.read("...B../...B../...BXX/....../....../......", exit="left"))
    )
    code = code_for(visit, leftwards, "With the solution", solved=True).replace('loading="lazy"', "")
    page, fetched = host(f"<div style='height: 150vh'></div><div style='width: 300px'>{code}</div>")
    embedded = Driver(page.frames[1])
    expect(embedded.button("Play")).to_be_attached()
    expect(embedded.status).to_have_text("0 of 2 slides")
    page.locator("iframe").scroll_into_view_if_needed()
    expect(embedded.status).to_have_text("2 of 2 slides")
    expect(embedded.page.get_by_role("application")).to_have_accessible_name(
        re.compile("exit is on the left")
    )
    assert embedded.page.evaluate("innerWidth") == 300 and not any("runtime/" in url for url in fetched)


def test_a_move_ends_a_search_and_brings_the_count_back(site, host):
    _, embedded, _ = framed(host, frame_for(site, json.loads(slidewise.write(HARD_TILES))))
    embedded.press("Solve")
    expect(embedded.ready().status).to_have_text("Searching…")
    for key in ("ArrowLeft", "ArrowRight"):
        embedded.page.press("[data-piece='1']", key)
    expect(embedded.status).to_have_text(re.compile(r"^\d steps?$"))
    expect(embedded.button("Solve")).to_be_visible()


def test_a_hidden_solution_stays_hidden(visit, host):
    _, embedded, _ = framed(host, code_for(visit, JAM, "Hide"))
    expect(embedded.button("Restart")).to_be_visible()
    expect(embedded.button("Solve")).to_have_count(0)


def frame_for(site, text):
    return f'<iframe width=300 height=300 src="{site.link(text).replace("#", "embed.html#")}"></iframe>'


def swipe(page, x, y, down):
    touch = page.context.new_cdp_session(page)
    touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    for step in range(7):
        point = {"x": x, "y": y + down * step / 6}
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": [point]},
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_typed_link_is_read_and_a_finger_scrolls_unless_it_holds_a_piece(site, host):
    page, embedded, _ = framed(host, frame_for(site, JAM))
    embedded.ready()
    expect(embedded.page.locator("svg.board")).to_have_attribute("aria-busy", "false")
    page.evaluate("scrollTo(0, 10)")
    box = embedded.page.locator("[data-piece=B]").bounding_box()
    swipe(page, box["x"] + box["width"] / 2, box["y"] + 20, box["height"])
    expect(embedded.status).to_have_text("1 slide")
    assert page.evaluate("scrollY") == 10
    swipe(page, box["x"] + 2.5 * box["width"], box["y"] + 1.8 * box["height"], -box["height"])
    page.wait_for_function("scrollY > 10")


def test_a_link_with_a_slip_shows_the_cause_and_no_board(site, host):
    page, _ = host(frame_for(site, "1 2 3 4/5 6 7 8/9 10 11 12/13 0 41 15"))
    expect(page.frames[1].get_by_role("alert")).to_contain_text("41 does not belong", timeout=90_000)
    expect(page.frames[1].locator("svg.board")).to_have_count(0)


def test_the_manuals_hint_button_and_the_other_calls(host):
    manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    page, fetched = host(re.search(r"```html\n(.*?)```", manual, re.DOTALL)[1])
    assert not any("runtime/" in url for url in fetched)
    page.get_by_role("button").click()
    expect(page.locator("output")).to_have_text("B DD, 2 to go", timeout=90_000)

    def call(expression):
        return page.evaluate(
            f"""async () => (({{ read, solve, verify, checkMove }}) => {expression})(
              await import("./slidewise/api.js")).catch((e) => ({{ ...e, name: e.name }}))"""
        )

    assert call(f"solve('{KLOTSKI}', {{ metric: 'step' }})")["length"] == 116
    assert call(f"verify('{JAM}', 'B+1 B+2 X+4')")["correct"] is True
    assert call(f"checkMove('{JAM}', '..B.../..B.../..BXX./....../....../......')")["legal"] is False
    slip = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 41 15"
    said = call(f"read('{slip}')")
    assert said["problems"][0]["message"].startswith("14 is missing. 41 does not belong.")
    assert said["choices"][0]["start"][3] == ["13", ".", "14", "15"]
    assert call(f"solve('{slip}', {{ reading: 1 }})")["length"] == 2
    assert "metirc" in call(f"solve('{JAM}', {{ metirc: 'step' }})")["problems"][0]["message"]
    endless = slidewise.write(HARD_TILES)
    assert (
        call(f"solve(JSON.stringify({endless}), {{ signal: AbortSignal.timeout(300) }})")["name"]
        == "TimeoutError"
    )
    assert call(f"read('{JAM}', null)")["rules"] == "rush-hour"
    assert call(f"solve('{JAM}', {{ time_limit: Infinity, notation: 'signed' }})")["text"] == "B+3 X+4\n"
    assert "a number" in call(f"solve('{JAM}', {{ time_limit: '5' }})")["problems"][0]["message"]
    assert call(f"verify('{JAM}')")["name"] == "TypeError"


def test_a_drag_by_touch_is_kept_while_python_loads(site, host):
    page, embedded, _ = framed(host, frame_for(site, json.loads(slidewise.write(slidewise.read(JAM)))))
    box = embedded.page.locator("[data-piece=B]").bounding_box()
    swipe(page, box["x"] + box["width"] / 2, box["y"] + 20, box["height"])
    expect(embedded.ready().status).to_have_text("1 slide")


def test_a_frame_that_was_open_during_a_deployment_can_still_solve(site, host, tmp_path_factory):
    _, embedded, _ = framed(host, frame_for(site, json.loads(slidewise.write(slidewise.read(JAM)))))
    site.folder = second_build(tmp_path_factory.mktemp("build"))
    embedded.press("Solve")
    expect(embedded.status).to_have_attribute("data-status", "optimal", timeout=90_000)


def test_the_solver_can_be_called_from_a_worker(host, tmp_path):
    script = f"import {{ solve }} from './slidewise/api.js'; postMessage((await solve('{JAM}')).length)"
    (tmp_path / "game.js").write_text(script)
    page, _ = host(
        "<script>new Worker('game.js', { type: 'module' }).onmessage = ({ data }) => "
        "document.write(data)</script>"
    )
    expect(page.locator("body")).to_have_text("2", timeout=90_000)
