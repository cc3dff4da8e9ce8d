"""Phones, screen readers, both themes, and a second browser."""

import shutil
import subprocess
import time

import pytest
from playwright.sync_api import expect

from tests.support.painter import painted
from tests.support.puzzles import FIRST_DRIVE, GRID, KLOTSKI, LONGEST_PAIR, ROOT, SAMPLES
from tests.support.site import needs

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, select, textarea")]
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  })
  .map((control) => control.outerHTML)"""


def tour(app, site):
    """Brings up each view in turn, and yields its name."""
    yield "first screen"
    app.drag((0, 1), (0, 0))
    app.press("Hint", "Which piece?", "Which way?")
    yield "playing"
    app.press("Solve", "Pause")
    yield "solution"
    app.press("Share")
    for way in ("Link", "Picture", "Embed", "Text", "Print"):
        app.choose(way)
        yield f"share: {way}"
    app.press("Printable sheet")
    yield "sheet"
    app.press("Close")
    app.choose("Analyse")
    expect(app.page.locator(".map[aria-busy=false]")).to_be_visible()
    yield "analyse"
    app.press("Check")
    app.field("Examples").select_option(index=3)
    app.answer("illegal")
    yield "check a move"
    app.choose("A solution")
    app.upload("Grade files of answers", SAMPLES / "solution-illegal.txt", SAMPLES / "solution-signed.txt")
    app.answer("illegal")
    yield "check a solution"
    app.press("Puzzle")
    app.choose("Edit")
    app.as_text().fill(GRID.replace("CAPPP.", "CAPPPZ"))
    app.sees("only one cell")
    app.unfold("Rules and goal")
    app.unfold("A harder version")
    yield "edit"
    app.press("Enter a puzzle")
    yield "enter a puzzle"
    app.press("Numbered tiles")
    yield "numbered tiles"
    app.press("Close", "Enter a puzzle")
    picture, _ = painted(FIRST_DRIVE, 1, plain=True)
    app.upload("Choose a picture", {"name": "board.png", "mimeType": "image/png", "buffer": picture})
    expect(app.button("Use this board")).to_be_enabled()
    app.choose("Target")
    yield "a picture's pieces"
    app.choose("Corners")
    yield "a picture's corners"
    app.press("Close", "Enter a puzzle")
    app.dialog.get_by_role("textbox").fill(f"{GRID}\n\n{GRID[:-1]}\n\n{GRID}")
    app.sees("Row 6")
    yield "open"
    app.press("Close", "Library")
    yield "library"
    app.choose("My puzzles")
    yield "my puzzles"
    app.press("Generate")
    app.dialog.get_by_role("button", name="Generate").click()
    app.sees("Play it")
    yield "generate"
    app.press("Close", "Keyboard shortcuts")
    yield "shortcuts"
    app.press("Close")
    app.go(site.url + "#puzzle=%7B&v=1")
    app.sees("This link is damaged")
    yield "damaged link"
    app.go(site.link(LONGEST_PAIR))
    app.sees("match the goal")
    yield "a full goal"


@pytest.mark.parametrize(("phone", "theme"), [(False, "light"), (True, "dark")])
def test_every_view_passes_axe_and_fits(visit, site, phone, theme):
    app = visit(
        phone=phone, color_scheme=theme, **{"viewport": {"width": 320, "height": 568}} if phone else {}
    )
    app.page.evaluate(AXE)
    for view in tour(app, site):
        violations = app.page.evaluate("axe.run({ preload: false }).then((found) => found.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == [], view
        assert app.page.evaluate("document.documentElement.scrollWidth") == app.page.viewport_size["width"], (
            view
        )
        assert not phone or app.page.evaluate(SMALL_TARGETS) == [], view


def test_the_board_solve_and_playback_share_a_phones_screen(visit, site):
    app = visit(phone=True)
    for puzzle in (FIRST_DRIVE, KLOTSKI, LONGEST_PAIR):
        app.go(site.link(puzzle))
        app.button("Solve").tap()
        for part in (
            app.board(),
            app.status,
            app.page.locator("button.next"),
        ):
            expect(part).to_be_in_viewport(ratio=1)
    app.choose("Goal")
    expect(app.page.get_by_role("img", name="Goal: 4 rows")).to_be_in_viewport(ratio=1)

    app.page.set_viewport_size({"width": 667, "height": 375})
    for part in (app.board(), app.page.locator("button.next")):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_theme_can_be_chosen_and_is_remembered(visit):
    app = visit(ready=False)
    app.field("Theme").select_option("dark")
    app.page.reload()
    expect(app.page.locator("body")).to_have_css("background-color", "rgb(18, 23, 30)")


REPORTER = """
const timer = setInterval(() => {
  const status = document.querySelector("[role=status]");
  if (status?.dataset.status) {
    clearInterval(timer);
    fetch("result", { method: "POST", body: JSON.stringify(status.textContent) });
  } else if (status && !self.clicked) {
    self.clicked = true;
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Solve").click();
  }
}, 100);
"""
QUIET_FIREFOX = {
    "network.proxy.type": 1,  # the test server stands in as proxy, so that nothing leaves the machine
    "network.proxy.http": '"127.0.0.1"',
    "network.proxy.ssl": '"127.0.0.1"',
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
}
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@needs(FIREFOX, "Firefox")
def test_firefox_solves_a_puzzle(site, tmp_path):
    """Playwright cannot drive a stock Firefox, so a script added to the site presses Solve and reports."""
    site.folder = shutil.copytree(site.folder, tmp_path / "site")
    (site.folder / "report.js").write_text(REPORTER)
    page = site.folder / "index.html"
    page.write_text(page.read_text().replace("</head>", '<script src="report.js"></script></head>'))
    settings = QUIET_FIREFOX | {f"network.proxy.{kind}_port": site.server_port for kind in ("http", "ssl")}
    (tmp_path / "user.js").write_text(
        "".join(f'user_pref("{key}", {value});\n' for key, value in settings.items())
    )
    with subprocess.Popen(
        [FIREFOX, "--headless", "--no-remote", "--profile", tmp_path, site.link(KLOTSKI)]
    ) as firefox:
        for _ in range(1200):
            if site.posted or firefox.poll() is not None:
                break
            time.sleep(0.1)
        firefox.terminate()
    assert site.posted == ["81 moves Proved shortest"]
