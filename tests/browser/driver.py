"""Uses the page as a person does: by what it shows, with a pointer, a finger or keys."""

import json
import os
from pathlib import Path

from playwright.sync_api import expect

import slidewise
from tests.support import naive

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 30_000))  # less makes a failing test quicker to study
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
PLAYED_BOARD = ".stage svg.board"

TO_SCREEN = """(svg, [row, col]) => {
  const { x, y } = new DOMPoint((col + 0.5) * 100, (row + 0.5) * 100).matrixTransform(svg.getScreenCTM());
  return [x, y];
}"""
# Where each piece is drawn at this moment, animation included.
CORNERS = """(svg) => Object.fromEntries([...svg.querySelectorAll("[data-piece]")].map((piece) => {
  const { e, f } = svg.getScreenCTM().inverse().multiply(piece.getScreenCTM());
  return [piece.dataset.piece, [Math.round(f) / 100, Math.round(e) / 100]];
}))"""
SHOWS_CORNERS = f"""([selector, wanted]) => {{
  const svg = document.querySelector(selector);
  const shown = svg && ({CORNERS})(svg);
  return Object.entries(wanted).every(([label, corner]) => String(shown?.[label]) === String(corner));
}}"""

AT_REST = """async (svg) => {
  const running = () => svg.getAnimations({ subtree: true }).filter((each) => each.playState === "running");
  do {
    await Promise.allSettled(running().map((each) => each.finished));
    await new Promise(requestAnimationFrame);
  } while (running().length);
}"""


def corners_of(rows):
    return {
        label: [min(r for r, _ in cells), min(c for _, c in cells)]
        for label, cells in naive.pieces(rows).items()
    }


class Driver:
    def __init__(self, page):
        self.page = page
        self.say = str  # turns an English label into the page's language
        self.status = page.get_by_role("status")
        self.main = page.get_by_role("main")
        self.dialog = page.get_by_role("dialog")
        self.title = page.get_by_role("heading", level=1)

    def ready(self):
        self.page.locator("[data-python=ready]").wait_for(state="attached", timeout=90_000)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=self.say(name), exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, *names):
        for name in names:
            self.page.get_by_role("radio", name=self.say(name), exact=True).check()

    def count_in(self, metric):
        self.unfold("Rules and goal" if self.page.locator(".mode-edit").count() else "Settings")
        self.field("How to count").select_option(metric)

    def unfold(self, title):
        summary = self.page.locator("summary", has_text=self.say(title))
        if not summary.evaluate("(summary) => summary.parentElement.open"):
            summary.click()

    def as_text(self):
        """The editor's text, which is folded away unless it needs mending."""
        box = self.field("The puzzle as text")
        box.wait_for(state="attached")
        if not box.is_visible():
            self.unfold("As text")
        return box

    def moves(self):
        self.unfold("All the moves")
        return self.page.get_by_role("list", name=self.say("Solution"))

    def is_at_move(self, made, total):
        slider = self.field("Position in the solution")
        expect(slider).to_have_attribute("max", str(total))
        expect(slider).to_have_value(str(made))

    def share(self, way):
        self.press("Share")
        self.choose(way)

    def _shelf(self, title, stay):
        if not stay:
            self.press("Library")
            self.choose(title)
        return self.page.locator("section", has=self.page.get_by_role("heading", name=title)).locator(
            ".puzzle-card"
        )

    def saved(self, stay=False):
        return self._shelf("My puzzles", stay)

    def recent(self, stay=False):
        return self._shelf("Recent", stay)

    def shared_link(self, *options):
        self.share("Link")
        for option in options:
            self.page.get_by_label(option).check()
        link = self.field("Link to this puzzle").input_value()
        self.press("Close")
        return link

    def play_to_the_end(self, puzzle, most=None):
        """From its start, which may still be on its way to the screen."""
        puzzle = slidewise.read(puzzle)
        start = json.loads(slidewise.write(puzzle))["start"]
        self.page.wait_for_function(SHOWS_CORNERS, arg=[PLAYED_BOARD, corners_of(start)])
        for move in slidewise.solve(puzzle).moves[:most]:
            row, col = self.corners()[move.piece]
            self.drag((row, col), (row + move.shift[0], col + move.shift[1]))

    def has_played(self, length):
        """As Python counts the game, which is when the count is stored too."""
        expect(self.page.locator(".standing strong")).to_have_text(length)

    def field(self, label):
        return self.page.get_by_label(self.say(label), exact=True)

    def sees(self, text):
        text = self.say(text) if isinstance(text, str) else text
        expect(self.page.get_by_text(text).and_(self.page.locator(":not(.announcer)")).first).to_be_visible()

    def hears(self, text):
        expect(self.page.locator(".announcer, .toast").filter(has_text=text).first).to_be_attached()

    def answer(self, status, text=""):
        expect(self.status).to_have_attribute("data-status", status)
        expect(self.status).to_contain_text(text)

    def board(self, side=None):
        return self.page.locator(f"svg[data-side={side}]" if side else PLAYED_BOARD).first

    def corners(self, side=None):
        """Once every piece has come to rest, unless it is being held."""
        self.board(side).evaluate(AT_REST)
        return self.board(side).evaluate(CORNERS)

    def _points(self, cells, side):
        board = self.board(side)
        board.scroll_into_view_if_needed()
        expect(board).not_to_have_attribute("aria-busy", "true")
        return [board.evaluate(TO_SCREEN, cell) for cell in cells]

    def drag(self, *cells, side=None, release=True):
        """With a finger on a phone, and else with the mouse."""
        if release and self.page.evaluate("navigator.maxTouchPoints"):
            self.swipe(*cells, side=side)
            return
        first, *rest = self._points(cells, side)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point, steps=4)
        if release:
            self.page.mouse.up()

    def swipe(self, *cells, side=None):
        session = self.page.context.new_cdp_session(self.page)
        points = self._points(cells, side)
        for index, (x, y) in enumerate(points):
            event = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            session.send("Input.dispatchTouchEvent", event)
        if len(points) > 1:
            self.page.wait_for_timeout(120)  # a finger that lifts at once flings, which swallows the next tap
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def tab_to(self, locator):
        for _ in range(80):
            if locator.evaluate("(element) => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {locator}")

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return Path(started.value.path()).read_bytes()

    def upload(self, name, *files):
        with self.page.expect_file_chooser() as opened:
            self.press(name)
        opened.value.set_files(files)

    def go(self, url):
        self.page.evaluate("(url) => { location.href = url }", url)
