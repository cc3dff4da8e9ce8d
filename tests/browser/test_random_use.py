"""Random actions, and after each a check that no work is lost and that every answer is true of the board.

ACTIONS=3000 SEED=7 .venv/bin/pytest tests/browser/test_random_use.py runs it for longer, or another way.
"""

import json
import os
import re
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple
from urllib.parse import parse_qs

import slidewise
from slidewise import Move
from slidewise.core.moves import regroup, without_returns
from tests.browser.driver import CORNERS, PATIENCE_MS, PLAYED_BOARD, corners_of
from tests.browser.test_work import FILL, FREE
from tests.support import naive
from tests.support.puzzles import METRICS, blocks, grid_of

PUZZLES = [
    blocks("AB./C../...", ".../.../..A", match="label"),
    blocks("AAB./C.B./....", "..../..../..XX", metric="move", name="Pair"),
    {
        "rules": "rush-hour",
        "start": ["XX.A", "...A", "..BB", "...."],
        "goal": ["..XX", "....", "....", "...."],
    },
]
TEXTS = ["XX.B\n...B\n....\n....", "AA.\nB..\n...\n\n...\n...\n.AA", "XX..\n.B.", "no puzzle here at all"]
LOOK = f"""async () => {{
  const deadline = performance.now() + {PATIENCE_MS};
  for (let calmFrames = 0; calmFrames < 2; ) {{
    await new Promise(requestAnimationFrame);
    const busy = document.querySelector("[aria-busy=true], main:not(:has({PLAYED_BOARD}))");
    if (busy && performance.now() > deadline) throw new Error(`Still busy: ${{busy.outerHTML}}`);
    calmFrames = busy ? 0 : calmFrames + 1;
  }}
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  const records = Object.entries({{ ...localStorage, ...sessionStorage }})
    .filter(([key]) => key.startsWith("slidewise:work:"))
    .map(([key, record]) => [key.split(":")[2], JSON.parse(record)]);
  return {{
    id: history.state.work, hash: location.hash, records: Object.fromEntries(records),
    kept: Object.fromEntries(Object.entries({{ ...localStorage, ...sessionStorage }})
      .filter(([key]) => key.startsWith("slidewise:"))),
    corners: ({CORNERS})(document.querySelector("{PLAYED_BOARD}")),
    status: text("[role=status]"), standing: text(".standing"), finish: text(".finish"),
    optimum: text(".live-optimum"),
    watching: document.querySelector("input[type=range]")?.value ?? "",
    text: document.querySelector(".panel textarea")?.value ?? null,
    solving: !!document.querySelector(".play-card.failed"), editing: !!document.querySelector(".mode-edit"),
  }};
}}"""


class Job(NamedTuple):
    boards: str
    typed: str | None
    moves: tuple

    @classmethod
    def of(cls, record, undone=False):
        boards = json.dumps([record["puzzle"].get(key) for key in ("rules", "start", "goal", "axes")])
        moves = record.get("moves", [])[: None if undone else record.get("made")]
        return cls(boards, record.get("typed"), tuple(Move(**move) for move in moves))

    def is_in(self, record):
        other = Job.of(record, undone=True)
        return (other.boards, other.moves[: len(self.moves)]) == (self.boards, self.moves)


@cache
def optimum(text):
    """None if there is no solution, and False if it is no puzzle."""
    with suppress(slidewise.PuzzleError):
        return slidewise.solve(slidewise.read(text)).length
    return False


class Visit:
    def __init__(self, app, site, random):
        self.app, self.site, self.random = app, site, random
        self.left_behind = {}  # by record
        self.claims = 0
        self.look()

    def look(self):
        self.seen = seen = self.app.page.evaluate(LOOK)
        self.puzzle = json.loads(parse_qs(seen["hash"][1:])["puzzle"][0])
        self.stored = seen["id"] in seen["records"]
        self.record = seen["records"].get(seen["id"], {"puzzle": self.puzzle})
        self.work = Job.of(self.record)

    def cell(self):
        return self.random.randrange(len(self.puzzle["start"])), self.random.randrange(
            len(self.puzzle["start"][0])
        )

    def shown_state(self):
        shifts = {
            label: [int(b - a) for a, b in zip(corner, self.seen["corners"][label], strict=True)]
            for label, corner in corners_of(self.puzzle["start"]).items()
        }
        return {
            label: frozenset((r + shifts[label][0], c + shifts[label][1]) for r, c in cells)
            for label, cells in naive.pieces(self.puzzle["start"]).items()
        }

    def optimum_from(self, state):
        rows = self.puzzle["start"]
        return optimum(json.dumps({**self.puzzle, "start": grid_of(len(rows), len(rows[0]), state)}))

    def press_one(self, *names):
        offered = [self.app.button(name) for name in names if self.app.button(name).count() == 1]
        if offered := [button for button in offered if button.is_enabled()]:
            self.random.choice(offered).click()

    def edit(self):
        self.app.choose("Edit")
        choice = self.random.random()
        if choice < 0.4 and len(self.seen["corners"]) < 6:
            self.app.drag(self.cell(), self.cell(), side="start")
        elif choice < 0.6:
            self.app.as_text().fill(self.random.choice(TEXTS))
        elif choice < 0.75:
            small = len(self.puzzle["start"]) < 4
            self.press_one("More rows" if small else "Fewer rows", *["Clear"] * (self.random.random() < 0.3))
        else:
            self.press_one("Undo", "Undo", "Redo")

    def play(self):
        self.app.choose("Play")
        self.look()
        if self.work.typed is not None or self.optimum_from(naive.pieces(self.puzzle["start"])) is False:
            return
        state = self.shown_state()
        for after in self.random.sample(
            options := list(naive.successors(self.puzzle, state, "slide")), min(1, len(options))
        ):
            (label,) = (label for label in state if state[label] != after[label])
            self.app.drag(min(state[label]), min(after[label]))

    def ask(self):
        self.press_one("Hint", "Which piece?", "Which way?", "Move it")

    def watch(self):
        """This and the next only look."""
        for names in (("Solve",), ("Go to the end", "Step back", "Go to the start", "Back to my game")):
            self.press_one(*names)
            self.look()

    def survey(self):
        if self.work.typed is None and self.optimum_from(naive.pieces(self.puzzle["start"])):
            self.app.choose("Analyse")
            self.app.page.locator(".marker.goal circle").wait_for()
            self.app.page.locator(".map svg").first.focus()
            self.app.keys("ArrowLeft Enter")
            self.app.press("Play from here")

    def steer(self):
        if not self.seen["editing"]:
            self.press_one("Undo", "Redo", "Restart", "Back to my game", "Try it myself", "Back to it")

    def count(self):
        self.app.count_in(self.random.choice(METRICS))

    def link(self):
        self.app.go(self.site.link(self.random.choice(PUZZLES)))
        self.app.page.wait_for_function("() => history.state?.hash")

    def back(self):
        if len(self.left_behind) > 1:
            self.random.choice(self.app.recent().all()).click()

    def reload(self):
        self.app.page.reload()
        self.app.ready()

    def storage(self):
        self.app.page.evaluate(self.random.choice([FILL, FREE]))

    def check_that_nothing_is_lost(self, before, was_stored, old_id, old_record):
        records = self.seen["records"].values()
        steps = [Job.of(step) for name in ("past", "future") for step in self.record.get(name, [])[-1:]]
        if was_stored:
            drawn = any(map(before.is_in, records)) or (
                not before.moves and before.boards in {s.boards for s in steps}
            )
            assert drawn, "the drawing or the game is gone"
            texts = {each.typed for each in (*steps, *map(Job.of, records))}
            assert before.typed is None or before.typed in texts, "the text is gone"
        if old_id != self.seen["id"] and old_record is not None:
            self.left_behind[old_id] = Job.of(self.seen["records"][old_id])
        self.left_behind.pop(self.seen["id"], None)
        for name, work in self.left_behind.items():
            assert Job.of(self.seen["records"][name]) == work, "a record under Recent has changed"

    def check_that_every_answer_is_true(self):
        seen, puzzle, metric = self.seen, self.puzzle, self.puzzle["metric"]
        assert Job.of({"puzzle": puzzle}).boards == self.work.boards, "the address has another puzzle"
        start, here = naive.pieces(puzzle["start"]), naive.play(puzzle, self.work.moves)[0]
        assert (
            seen["watching"] or seen["solving"] or self.shown_state() == (start if seen["editing"] else here)
        )
        count = len(regroup(without_returns(self.work.moves), metric))
        claims = {
            (rf"^(\d+) {metric}s? Proved", "status"): lambda: self.optimum_from(start),
            (rf"^(\d+) {metric}s? Shortest from your position", "status"): lambda: (
                int(seen["watching"]) + self.optimum_from(self.shown_state())
            ),
            (r"Shortest solution: (\d+)", "optimum"): lambda: self.optimum_from(start),
            (r"The fewest possible is (\d+)", "finish"): lambda: self.optimum_from(start),
            (r"Finished in (\d+).* That is the fewest", "finish"): lambda: self.optimum_from(start),
            (r"(\d+)(?: [a-z]+)? to go", "standing"): lambda: self.optimum_from(here),
            (r"^(\d+) [a-z]+ \d+ to go", "standing"): lambda: count,
            (r"Finished in (\d+)", "finish"): lambda: count if naive.is_solved(puzzle, here) else None,
        }
        for (pattern, part), truth in claims.items():
            if found := re.search(pattern, seen[part]):
                assert self.work.typed is None, "an answer for boards that the text has left behind"
                assert int(found[1]) == truth(), seen[part]
                self.claims += 1
        if "Unsolvable" in seen["status"]:
            assert self.optimum_from(start) is None
        assert not re.match(r"\d", seen["status"]) or f" {metric}" in seen["status"]


WEIGHTS = {
    "edit": 22,
    "play": 30,
    "ask": 8,
    "watch": 12,
    "survey": 3,
    "steer": 14,
    "count": 4,
    "link": 6,
    "back": 3,
    "storage": 2,
    "reload": 1,
}


def test_random_use_loses_nothing_and_says_nothing_false(visit, site):
    random, actions = Random(int(os.environ.get("SEED", 1))), int(os.environ.get("ACTIONS", 200))
    use, done = Visit(visit(PUZZLES[0], reduced_motion="reduce"), site, random), []
    for action in random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=actions):
        before = use.work, use.stored, use.seen["id"], use.seen["records"].get(use.seen["id"])
        kept = use.seen["kept"]
        done.append(action)
        try:
            getattr(use, action)()
            use.look()
            assert action not in ("watch", "survey") or use.seen["kept"] == kept, "looking changed a record"
            use.check_that_nothing_is_lost(*before)
            use.check_that_every_answer_is_true()
        except Exception as error:
            error.add_note(f"After {len(done)} actions, ending {done[-8:]}: {before[0]} became {use.work}")
            raise
    assert use.claims > actions / 3 and len(use.left_behind) > 5
