"""How much the page downloads, and how soon Python is ready, against stock Pyodide."""

import gzip
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from build import CACHE
from tests.bench.runners import START_WORKER, blank_page, report, start_worker
from tests.support.puzzles import ROOT
from tests.support.site import serving

ROUNDS = 7
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", import.meta.url).href);
await pyodide.runPythonAsync(`import micropip; %s`);
postMessage({ kind: "ready" });
"""


def gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def stock_site(folder):
    shutil.copytree(ROOT / "node_modules/pyodide", folder, dirs_exist_ok=True)
    micropip, ours = (
        Path(shutil.copy(next(CACHE.glob(f"wheels/{name}-*")), folder)).name
        for name in ("micropip", "slidewise")
    )
    address = f'"${{new URL("{ours}", import.meta.url)}}"'
    install = f"await micropip.install({address}, deps=False); import slidewise.worker"
    (folder / "bare.mjs").write_text(STOCK_WORKER % (micropip, ""))
    (folder / "whole.mjs").write_text(STOCK_WORKER % (micropip, install))
    for name in ("index.html", "notices.txt"):
        (folder / name).write_text("stock")
    return folder


def run(browser, site):
    for name, most in {"index.html": 100, "embed.html": 50}.items():
        html = (site.folder / name).read_text(encoding="utf-8")
        named = (file for file in site.folder.glob("assets/*") if file.name in html)
        size = gzipped([site.folder / name, *named]) / 1e3
        report(f"{name} with its CSS and script, gzipped", f"{size:.0f} kB", f"under {most} kB", size < most)
    size = gzipped(site.folder.glob("runtime/*/*")) / 1e6
    report("Python, gzipped", f"{size:.2f} MB", "at most 6.7 MB", size <= 6.7)

    times = {"ours": [], "bare": [], "whole": []}
    with TemporaryDirectory() as folder, serving(stock_site(Path(folder))) as stock:
        for _ in range(ROUNDS):
            for name, seconds in times.items():
                with blank_page(browser, site if name == "ours" else stock) as page:
                    seconds.append(
                        start_worker(page, site)
                        if name == "ours"
                        else page.evaluate(START_WORKER, f"{name}.mjs")
                    )
    ours, bare, whole = map(median, times.values())
    report(
        "Ready: ours / stock with micropip / and with our wheel", f"{ours:.2f} / {bare:.2f} / {whole:.2f} s"
    )
    report("Ours ÷ stock with micropip alone", f"{ours / bare:.2f}", "at most 0.6", ours / bare <= 0.6)
    report("Ours ÷ stock doing the same work", f"{ours / whole:.2f}")
