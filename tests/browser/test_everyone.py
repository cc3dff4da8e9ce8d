"""Phones, screen readers, both themes, and a second browser."""

import shutil
import subprocess
import time

import pytest
from playwright.sync_api import expect

from tests.browser.tour import tour
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, LONGEST_PAIR, ROOT
from tests.support.site import needs

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, select, textarea")]
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  })
  .map((control) => control.outerHTML)"""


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
