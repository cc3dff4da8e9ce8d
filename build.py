"""Sets up, builds, serves and tests Slidewise. package.json's scripts call it.

Each task installs what it needs into .venv, node_modules and .cache, and skips what is up to date.
"""

import argparse
import hashlib
import json
import os
import platform
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parent
CACHE = ROOT / ".cache"
PUBLIC = CACHE / "public"  # Vite copies it to the site as it is
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The wheels that the page installs beside ours. web/tools/runtime-notices.txt has their licences.
PAGE_WHEELS = ("micropip==0.11.1", "chardet==7.8.0", "json5==0.17.3", "numpy==2.6.0rc1")
PLATFORMS = {"numpy": "pyemscripten_2026_0_wasm32"}  # the others are pure Python
BABEL = "babel==2.19.0"  # compiles the translations
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The service worker goes on answering at this address after we stop, so no other project should want it.
USUAL_PORT = 28417


def node_range() -> str:
    return str(json.loads((ROOT / "package.json").read_bytes())["engines"]["node"])


def in_range(version: str, allowed: str) -> bool:
    """Reads as much of npm's notation as package.json uses: ^x.y.z and >=x.y.z, joined by ||."""

    def numbers(text: str) -> list[int]:
        return [int(digits) for digits in re.findall(r"\d+", text)[:3]]

    found = numbers(version)
    return any(
        found >= numbers(choice) and (">=" in choice or found[0] == numbers(choice)[0])
        for choice in allowed.split("||")
    )


def output_of(*command: str | Path) -> str:
    """Empty if the program is missing or fails."""
    try:
        program = shutil.which(str(command[0])) or command[0]
        return subprocess.check_output([program, *command[1:]], text=True, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def run(*command: str | Path, check: bool = True, timeout: float | None = None) -> bool:
    program = shutil.which(str(command[0]))
    if program is None:
        sys.exit(f"{command[0]} is not on the PATH.")
    try:
        status = subprocess.run([program, *command[1:]], cwd=ROOT, timeout=timeout).returncode
    except subprocess.TimeoutExpired:
        status = 1
    if status and check:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    return status == 0


def pip(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet", *arguments)


def node_tool(package: str, script: str, *arguments: str | Path) -> None:
    run("node", ROOT / "node_modules" / package / script, *arguments)


def when_changed(
    stamp: Path, inputs: Iterable[Path], action: Callable[[], object], setting: str = ""
) -> None:
    """Acts unless it last succeeded with the same input files and in the same setting."""
    contents = b"".join(path.name.encode() + path.read_bytes() for path in sorted(inputs))
    digest = hashlib.sha256(os.fsencode(setting) + contents).hexdigest()
    if not (stamp.exists() and stamp.read_text() == digest):
        stamp.unlink(missing_ok=True)
        action()
        stamp.write_text(digest)


def together(*steps: Callable[[], object]) -> None:
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(step) for step in steps]:
            job.result()


def fit_node() -> str:
    node = output_of("node", "--print", "[process.version, process.platform, process.arch].join(' ')")
    # On any other Node, npm leaves out Vite's native code without an error.
    if not in_range(node, node_range()):
        found = f"this is {node.split()[0]}" if node else "no working node is on the PATH"
        sys.exit(f"Slidewise needs Node {node_range()}, but {found}. Get one from https://nodejs.org/")
    return node


def install_node_packages(node: str) -> None:
    when_changed(
        ROOT / "node_modules" / ".stamp",
        [ROOT / "package-lock.json"],
        lambda: run("npm", "ci", "--include=dev"),
        setting=f"{node} {platform.libc_ver()[0]}",  # npm picks native code by all of these
    )


def make_venv() -> None:
    kind = "import sys, sysconfig; print(sys.implementation.cache_tag, sysconfig.get_platform())"
    # When the system's Python is upgraded under it, a virtual environment still starts, but has no packages.
    if output_of(PYTHON, "-c", f"import pip; {kind}") == output_of(sys.executable, "-c", kind):
        return
    if not run(sys.executable, "-m", "venv", "--clear", VENV, check=False):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu: apt install python3-venv")


def install_python_packages(for_tests: bool) -> None:
    make_venv()
    if for_tests:
        when_changed(
            VENV / ".stamp",
            [ROOT / "pyproject.toml"],
            lambda: pip("install", "--no-compile", "--editable", ".[dev]"),  # most is never imported
            setting=str(ROOT),  # an editable install points to the checkout
        )
    when_changed(VENV / ".build-stamp", [], lambda: pip("install", BABEL), setting=BABEL)


def install(*, for_tests: bool = False) -> None:
    together(partial(install_node_packages, fit_node()), partial(install_python_packages, for_tests))


def pack_runtime() -> None:
    print("Packing Python for the browser...", flush=True)
    wheels = CACHE / "wheels"
    for old in wheels.glob("slidewise-*"):
        old.unlink()
    for requirement in PAGE_WHEELS:
        name, version = requirement.split("==")
        if not any(wheels.glob(f"{name}-{version}-*")):
            for old in wheels.glob(f"{name}-*"):
                old.unlink()
            kind = "--python-version=3.14", f"--platform={PLATFORMS.get(name, 'any')}", "--only-binary=:all:"
            pip("download", requirement, "--no-deps", *kind, "--dest", wheels)
    # This file shadows `python -m build`.
    pip("wheel", ".", "--no-deps", "--wheel-dir", wheels)
    shutil.rmtree(PUBLIC, ignore_errors=True)
    shutil.copytree(ROOT / "web" / "public", PUBLIC)
    run("node", "web/tools/pack-runtime.mjs", wheels, PUBLIC)
    run(PYTHON, "web/tools/icons.py", PUBLIC)


def build() -> None:
    install()
    CACHE.mkdir(exist_ok=True)
    inputs = [*ROOT.glob("web/tools/*.*"), *ROOT.glob("web/public/*")]
    inputs += [
        *ROOT.glob("pysrc/**/*.py"),
        *ROOT.glob("pysrc/**/*.json"),
        *ROOT.glob("web/src/features/library/data/*.json"),
    ]
    when_changed(
        CACHE / ".stamp",
        [*inputs, ROOT / "package-lock.json", ROOT / "pyproject.toml"],
        pack_runtime,
        str(PAGE_WHEELS),
    )
    run(PYTHON, "web/tools/catalogues.py", "compile", PUBLIC)
    node_tool("vite", "bin/vite.js", "build", "web", "--logLevel", "warn")
    print(f"Built {DIST}", flush=True)


class SiteHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        # The system's table may lack these, or have them wrong.
        known = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
        return known.get(Path(path).suffix) or super().guess_type(path)

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    def __init__(self, port: int) -> None:
        # Elsewhere this allows a prompt restart. On Windows it allows taking a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), partial(SiteHandler, directory=DIST))


def wanted_port() -> int:
    text = os.environ.get("PORT", "").strip() or str(USUAL_PORT)
    if not (text.isdecimal() and int(text) <= 65535):
        sys.exit(f"PORT must be a number from 0 to 65535, not {text}.")
    return int(text)


def is_answering(port: int) -> bool:
    """Binding can succeed beside a server on ::1 or, on Windows and macOS, one on every address."""
    for address in ("127.0.0.1", "::1"):
        with suppress(OSError), socket.create_connection((address, port), timeout=0.2):
            return True
    return False


def open_server(port: int) -> SiteServer:
    """On any free port, if that one is taken."""
    if port and not is_answering(port):
        with suppress(OSError):
            return SiteServer(port)
    return SiteServer(0)


def start() -> None:
    port = wanted_port()
    build()
    server = open_server(port)
    print(f"Slidewise is at http://localhost:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    server.serve_forever()


def has_chromium() -> bool:
    return any(map(shutil.which, CHROMIUM_NAMES))


def missing_browser_packages() -> list[str]:
    """Debian's names.

    Firefox and WebKit are wanted only in CI; elsewhere their tests are skipped without them.
    """
    packages = [] if has_chromium() else ["chromium"]
    if os.environ.get("CI"):
        if not (shutil.which("firefox-esr") or shutil.which("firefox")):
            packages.append("firefox-esr")
        if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
            packages += ["webkit2gtk-driver", "xvfb", "xauth"]
    return packages


def get_debians_browsers() -> None:
    """Only as root, as in a container. Ubuntu's packages would need snap."""
    packages = missing_browser_packages()
    if not packages or not shutil.which("apt-get") or os.geteuid() != 0:
        return
    if platform.freedesktop_os_release()["ID"] == "debian":
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq", check=False)
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages, check=False)


def get_playwrights_chromium() -> None:
    if has_chromium():
        return
    if run(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium", check=False, timeout=180):
        return
    sys.exit(
        "The browser tests need Chromium, and none could be fetched. Put chromium on the PATH "
        f"(Debian: sudo apt install chromium), or run: {PYTHON} -m playwright install --with-deps chromium"
    )


def lint() -> None:
    install(for_tests=True)
    run(PYTHON, "-m", "ruff", "check", "--no-cache")  # its cache misses that a module has moved
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    node_tool("@biomejs/biome", "bin/biome", "ci", "--error-on-warnings")
    node_tool("typescript", "bin/tsc", "--project", "web")


def prepare_for_browser(*steps: Callable[[], object]) -> None:
    def install_and_build() -> None:
        install(for_tests=True)
        together(build, *steps)

    fit_node()
    together(install_and_build, get_debians_browsers)
    get_playwrights_chromium()


def test(*arguments: str) -> None:
    prepare_for_browser(lint)
    if not arguments:
        node_tool("vitest", "vitest.mjs", "run", "--config", "tests/page/vitest.config.ts")
    in_parallel = "--numprocesses=2", "--dist=worksteal"
    # A test that hangs ends its process and fails by name. A new process runs the rest.
    time_limit = "--timeout=240", "--timeout-method=thread"
    run(PYTHON, "-m", "pytest", "-q", "-ra", *in_parallel, *time_limit, *arguments)


def bench(*arguments: str) -> None:
    prepare_for_browser()
    run(PYTHON, "-m", "tests.bench", *arguments)


TASKS: dict[str, Callable[..., None]] = {
    "start": start,
    "build": build,
    "lint": lint,
    "test": test,
    "bench": bench,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for pytest or the benchmark")
    chosen = parser.parse_args()
    if chosen.arguments and chosen.task not in ("test", "bench"):
        parser.error(f"{chosen.task} takes no arguments")
    # Containers often forbid bytecode and ship none, so that each pip or test would compile the library anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(CACHE / "bytecode"))
    try:
        TASKS[chosen.task](*chosen.arguments)
    except KeyboardInterrupt:
        sys.exit(130)
