import re

import pytest
from playwright.sync_api import expect

from build import DIST
from tests.browser.driver import corners_of
from tests.support import naive
from tests.support.puzzles import ENDLESS, GRID, KLOTSKI, LONGEST_PAIR, ROOMY, UNSOLVABLE_PAIR, blocks


def test_draw_a_puzzle_solve_it_and_watch_it_end_on_the_goal(visit):
    app = visit()
    app.press("Enter a puzzle", "Blank board", "Fewer columns")
    app.drag((0, 0), (0, 1), (1, 1), (1, 0), side="start")
    app.drag((2, 1), (2, 2), side="start")
    app.sees("Now draw the goal")
    expect(app.page.locator(".problems li")).to_have_count(0)
    app.drag((3, 2), (3, 3), (4, 3), (4, 2), side="goal")
    app.count_in("move")
    app.sees("Shortest solution: 2 moves")
    app.press("Solve")
    app.answer("optimal", "2 moves")
    app.is_at_move(2, 2)
    assert app.corners()["A"] == [3, 2]
    expect(app.button("Solve")).to_have_count(0)
    app.press("Try it myself")
    expect(app.page.locator("[data-action=solve]")).to_have_text(["Solve"])


def test_the_longest_pair_and_the_playback_controls(visit, site):
    app = visit(LONGEST_PAIR)
    app.press("Solve")
    app.answer("optimal", "123 steps")
    app.press("Pause", "Go to the end")
    shapes = {label: len(cells) for label, cells in naive.pieces(LONGEST_PAIR["start"]).items()}
    ends = sorted((shapes[label], corner) for label, corner in app.corners().items())
    assert ends == sorted(
        (shapes[label], corner) for label, corner in corners_of(LONGEST_PAIR["goal"]).items()
    )
    app.press("Step back")
    app.is_at_move(122, 123)
    app.field("Position in the solution").fill("0")
    assert app.corners() == corners_of(LONGEST_PAIR["start"])
    app.moves().get_by_role("button").nth(119).click()
    app.field("Speed").select_option("8")
    app.press("Play")
    app.is_at_move(123, 123)
    app.count_in("move")
    app.answer("optimal", "79 moves")

    app.go(site.link(UNSOLVABLE_PAIR))
    app.press("Solve")
    app.answer("unsolvable", "47 reachable positions")


def test_a_piece_glides_round_a_corner(visit):
    record = """const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        self.glide = frames.map((frame) => frame.transform);
        return animate.call(this, frames, timing);
      }"""
    app = visit(blocks("A./@.", "../@A", metric="move"), script=record)
    app.press("Solve")
    app.is_at_move(1, 1)
    assert app.page.evaluate("glide") == [
        "translate(0px, 0px)",
        "translate(100px, 0px)",
        "translate(100px, 100px)",
    ]


def test_python_starts_without_wasm_gc_where_that_is_faulty(visit):
    iphone = "(iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Version/18.3"
    app = visit(KLOTSKI, cold=True, user_agent=iphone)
    app.press("Solve")
    app.answer("optimal", "81 moves")
    # The guard knows Pyodide's two modules by these names.
    shipped = "".join(path.read_text() for path in DIST.glob("runtime/*/pyodide*.mjs"))
    assert "exports.trampoline_call" in shipped and "JsvError_Check" in shipped


HOLD_BOOT = """const post = Worker.prototype.postMessage;
const allowed = new Promise((resolve) => { window.allowBoot = resolve });
Worker.prototype.postMessage = function (...parts) { allowed.then(() => post.apply(this, parts)) }"""


def test_solve_waits_for_a_text_that_was_typed_before_python_loaded(visit):
    app = visit(cold=True, ready=False, script=HOLD_BOOT)
    app.choose("Edit")
    app.as_text().fill("XX.A\n...A\n....\n....")
    app.press("Solve")
    app.sees("Waiting for the solver to load")
    app.page.evaluate("allowBoot()")
    app.ready().answer("optimal", "2 slides")


def test_a_long_search_shows_progress_leaves_play_responsive_and_cancels(visit, site):
    app = visit(ENDLESS)
    app.press("Solve")
    app.sees(re.compile(r"Searching · [\d,]+ positions"))
    app.press("Cancel")
    app.answer("stopped", "Cancelled")
    app.press("Keep searching")
    app.drag((0, 3), (0, 5))  # which ends the search
    app.sees("2 steps")
    expect(app.button("Cancel")).to_have_count(0)
    app.go(site.link(KLOTSKI))
    app.press("Solve")
    app.answer("optimal", "81 moves")


def test_too_large_to_prove_shows_a_first_solution_and_offers_more(visit):
    app = visit(ROOMY)
    app.press("Solve")
    app.answer("best-found", "are needed")
    app.press("Cancel", "Keep searching")
    app.answer("best-found")
    expect(app.button("Cancel")).to_be_visible()


def test_the_compiled_engine_really_runs_and_its_memory_is_given_back(visit):
    app = visit(ENDLESS, cold=True)
    (worker,) = app.page.workers
    worker.evaluate(WATCH_KERNELS)
    app.press("Solve")
    app.sees(re.compile(r"Searching · [\d,]+ positions"))
    assert worker.evaluate(A_LARGE_KERNEL)
    with worker.expect_event("close", timeout=60_000):
        app.press("Cancel")
    app.drag((0, 3), (0, 5))
    app.sees("2 steps")


WATCH_KERNELS = """() => {
  const Instance = WebAssembly.Instance;
  self.kernels = [];
  WebAssembly.Instance = function (...parts) {
    const instance = new Instance(...parts);
    if (instance.exports.mem) self.kernels.push(new WeakRef(instance.exports.mem));
    return instance;
  };
}"""
# How large a search has grown by the time that it is cancelled depends on the machine.
NEVER_ASK_TO_BE_REPLACED = """() => {
  const post = self.postMessage.bind(self);
  self.postMessage = (message) => message.kind === "heavy" || post(message);
}"""
# The coach's search may still be going on, so this waits for it to end, and gives up after half a minute.
SIZES_ONCE_FREED = """async () => {
  for (let tries = 1; ; tries++) {
    await gc({ type: "major", execution: "async" });
    const sizes = self.kernels.map((memory) => memory.deref()?.buffer.byteLength ?? null);
    if (tries === 60 || sizes.reduce((sum, size) => sum + size, 0) < 10e6) return sizes;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}"""
A_LARGE_KERNEL = """async () => {
  for (let tries = 0; tries < 200; tries++) {
    if (self.kernels.some((memory) => memory.deref()?.buffer.byteLength > 150e6)) return true;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}"""


def test_repeated_large_searches_in_one_worker_free_their_memory(visit):
    app = visit(ENDLESS, cold=True)
    (worker,) = app.page.workers
    worker.evaluate(WATCH_KERNELS)
    worker.evaluate(NEVER_ASK_TO_BE_REPLACED)
    for metric in ("slide", "move", "step"):  # the same question again would only resume its search
        app.count_in(metric)
        app.press("Solve")
        app.sees(re.compile(r"· \d+,\d{3},\d{3} positions"))
        app.press("Cancel")
    app.drag((0, 3), (0, 5))
    app.sees("too large to mark every move")
    sizes = worker.evaluate(SIZES_ONCE_FREED)
    assert sizes.count(None) >= 3 and sum(filter(None, sizes)) < 10e6


def test_a_worker_whose_python_has_died_is_replaced(visit):
    app = visit(KLOTSKI, cold=True)
    (worker,) = app.page.workers
    app.sees("81 moves to go")
    # An error that is no Python exception, thrown through the interpreter, is fatal to Pyodide.
    worker.evaluate("() => { performance.now = () => { throw new RangeError('stack overflow') } }")
    with worker.expect_event("close"):
        app.press("Solve")
    app.answer("error", "failed unexpectedly")
    app.press("Solve")
    app.answer("optimal", "81 moves")


def test_the_page_works_before_python_does_and_keeps_a_click(visit, site):
    site.missing = ["pyodide.asm.wasm"]
    app = visit(ready=False)
    app.sees("The server answered 404 for pyodide.asm.wasm")
    app.choose("Edit")
    app.drag((0, 1), (0, 0), side="start")
    assert app.corners("start")["E"] == [0, 0]
    app.go(site.link(GRID.replace("CAPPP.", "CAPPP@")))
    app.press("Solve")
    expect(
        app.page.get_by_role("progressbar").or_(app.page.get_by_text("Waiting for the solver"))
    ).to_have_count(0)
    site.missing, site.types[".wasm"] = [], "text/plain"
    app.press("Retry")
    app.ready().answer("optimal", "14 slides")
    app.sees("Read as Rush Hour, 6×6; target X; exit on the right")


@pytest.mark.parametrize("name", ["python_stdlib.zip", ".whl", "pyodide.asm.mjs"])
def test_any_missing_part_of_python_is_reported(visit, site, name):
    site.missing = [name]
    expect(visit(ready=False).page.get_by_role("alert").first).to_contain_text("The solver could not start")


def test_opened_from_disk_it_says_what_to_do(browser, site):
    page = browser.new_page()
    page.goto((site.folder / "index.html").as_uri())
    expect(page.get_by_text("python3 -m http.server")).to_be_visible()
    page.close()
