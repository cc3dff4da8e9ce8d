"""Serves a built site on loopback, as a plain file server would, and opens it in Chromium."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import sync_playwright

from build import CHROMIUM_NAMES, DIST, ROOT

PREFIX = "/some/sub-path/"
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
UNUSED_FEATURES = [
    # Each new profile would load these two for an address bar that nobody sees: a third of a visit's cost.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Our list replaces Playwright's, so it repeats what keeps the browser off the network...
    "AimEnabled",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
    # ...and what keeps it in step with Playwright.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "PaintHolding",
]


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = path.startswith(PREFIX) and not any(path.endswith(end) for end in self.server.missing)
        return super().translate_path(path[len(PREFIX) - 1 :] if inside else "/nowhere")

    def guess_type(self, path):
        return self.server.types.get(Path(path).suffix) or super().guess_type(path)

    def do_POST(self):
        if self.path.startswith(PREFIX):
            self.server.posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self, folder, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder = folder
        self.missing = []  # endings of paths that answer 404
        self.types = {".mjs": "text/javascript", ".wasm": "application/wasm"}
        self.posted = []
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"

    def handle_error(self, request, client_address):
        pass  # a browser that closes in the middle of a download

    def link(self, puzzle):
        if isinstance(puzzle, dict):  # without what the library says about a shipped puzzle
            puzzle = {key: puzzle[key] for key in puzzle if key not in ("length", "level", "family", "seed")}
        return f"{self.url}#puzzle={quote(puzzle if isinstance(puzzle, str) else json.dumps(puzzle))}"


@contextmanager
def serving(folder=DIST, handler=Handler):
    assert (folder / "index.html").exists(), "The site is not built. Run: npm run build"
    with Site(folder, handler) as site:
        threading.Thread(target=site.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield site
        site.shutdown()


def launched(kind, *flags):
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    unused = f"--disable-features={','.join(UNUSED_FEATURES)}"
    return kind.launch(
        executable_path=path or kind.executable_path,
        args=[*QUIET_FLAGS, unused, *flags] + ["--no-sandbox"] * as_root,
    )


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright, launched(playwright.chromium, *flags) as browser:
        yield browser


def second_build(tmp_path):
    """The site again, with another runtime folder and so with other scripts: no file of the first is left."""
    for name in ("web", ".cache/public"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("node_modules", "LICENSE", "package.json"):
        (tmp_path / name).symlink_to(ROOT / name)
    for name in ("python-facts.json", "languages.json"):
        shutil.copy(ROOT / ".cache" / name, tmp_path / ".cache")
    runtime = json.loads((ROOT / ".cache/runtime.json").read_text())
    (tmp_path / ".cache/public" / runtime["folder"]).rename(tmp_path / ".cache/public/runtime/second")
    (tmp_path / ".cache/runtime.json").write_text(json.dumps({**runtime, "folder": "runtime/second/"}))
    subprocess.run(["node", ROOT / "node_modules/vite/bin/vite.js", "build", "web"], cwd=tmp_path, check=True)
    return tmp_path / "dist"


def needs(found, browser):
    """CI installs every browser, so there a missing one is a failure."""
    return pytest.mark.skipif(not found and not os.environ.get("CI"), reason=f"{browser} is not installed")
