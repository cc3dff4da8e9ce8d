"""Safari's engine, through Debian's webkit2gtk-driver. Playwright cannot drive it, so we speak WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.browser.driver import PLAYED_BOARD, TO_SCREEN
from tests.browser.test_embedding import OVERFLOWS
from tests.browser.test_pictures import SEND, picture_of
from tests.support.puzzles import FIRST_DRIVE
from tests.support.site import needs

BROWSERS = [
    *Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"),
    *Path("/usr/libexec").glob("webkit2gtk-*/MiniBrowser"),
]
INSTALLED = BROWSERS and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")


def eventually(attempt, seconds=90):
    for _ in range(10 * seconds):
        with suppress(OSError):
            if found := attempt():
                return found
        time.sleep(0.1)
    raise AssertionError("WebKit never got there")


class WebKit:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/session"
        options = {"webkitgtk:browserOptions": {"binary": str(BROWSERS[0]), "args": ["--automation"]}}
        self.url += (
            "/" + eventually(lambda: self.send("", capabilities={"alwaysMatch": options}))["sessionId"]
        )

    def send(self, path, **body):
        request = Request(self.url + path, json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return json.load(reply)["value"]

    def run(self, script, *arguments):
        return self.send("/execute/sync", script=script, args=arguments)

    def press(self, name):
        found = eventually(
            lambda: self.send("/element", using="xpath", value=f"//button[normalize-space()='{name}']")
        )
        self.send(f"/element/{next(iter(found.values()))}/click")

    def drag(self, *cells):
        script = f"return ({TO_SCREEN})(document.querySelector('{PLAYED_BOARD}'), arguments[0])"
        points = [self.run(script, cell) for cell in cells]
        first, *rest = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 50} for x, y in points
        )
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def sees(self, text):
        eventually(lambda: text in self.run("return document.body.textContent"))


@pytest.fixture
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(words, start_new_session=True, stderr=subprocess.DEVNULL) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@needs(INSTALLED, "WebKit")
def test_webkit_draws_solves_and_reloads(webkit, site):
    webkit.send("/url", url=site.url)
    webkit.press("Enter a puzzle")
    webkit.press("Rush Hour")
    webkit.sees("Drag the red car")
    webkit.drag((1, 3), (2, 3), (3, 3))
    webkit.press("Solve")
    for _ in range(2):
        webkit.sees("2 slides Proved shortest")
        webkit.sees("That was the last move")
        webkit.send("/refresh")
    webkit.sees("Proved shortest")
    assert "inset" in webkit.run(
        "return getComputedStyle(document.querySelector('nav [aria-current]')).boxShadow"
    )


@needs(INSTALLED, "WebKit")
def test_webkit_reads_a_picture(webkit, site):
    webkit.send("/url", url=site.url)
    webkit.press("Enter a puzzle")
    webkit.run(f"({SEND})(arguments[0])", ["drop", b64encode(picture_of(FIRST_DRIVE)).decode()])
    webkit.sees("6×6, 11 pieces")
    webkit.press("Use this board")
    webkit.press("Solve")
    webkit.sees("12 slides Proved shortest")


@needs(INSTALLED, "WebKit")
def test_webkit_shows_and_solves_an_embedded_board(webkit, site):
    webkit.send("/url", url=site.link(FIRST_DRIVE).replace("#", "embed.html#"))
    webkit.press("Solve")
    webkit.sees("of 12 slides · Proved shortest")
    assert webkit.run(f"return ({OVERFLOWS})()") == 0
