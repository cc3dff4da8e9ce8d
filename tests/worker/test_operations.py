"""Each of the worker's operations, and that its reply has the type that the page is told."""

import base64
import io
import json
import runpy
from collections import abc
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest
from PIL import Image

import slidewise
from slidewise import worker
from slidewise.worker import requests
from tests.support.puzzles import ENDLESS, FIRST_DRIVE, GRID, KLOTSKI, ROOT, blocks
from tests.support.worker import BUDGET, ask, replies

PROTOCOL = runpy.run_path(ROOT / "web/tools/protocol.py")
SMALL = blocks("XX.A/...A/....", "..XX/..../....", rules="rush-hour")
TEXT = "XX.A/...A/...."
MOVES = [{"piece": "A", "path": "D"}, {"piece": "X", "path": "RR"}]
GAME = {"puzzle": SMALL, "moves": []}
EXPLAINED = {**GAME, "solution": MOVES, "names": [["A", "the van"]]}
RECIPE = {
    "family": "rush-hour",
    "length": 3,
    "size": [5, 5],
    "pieces": None,
    "walls": 0,
    "metric": "slide",
    "seed": 1,
}
SWAPPED = json.loads(slidewise.write(slidewise.read("1 2 3/4 5 6/8 7 0", tile_goal="gap-last")))


def pixels():
    image = Image.open(io.BytesIO(slidewise.draw(slidewise.read(FIRST_DRIVE), "png"))).convert("RGBA")
    image.thumbnail((400, 400))
    data = base64.b64encode(image.tobytes()).decode()
    return {"id": "drawn", "width": image.width, "height": image.height, "pixels": data}


# For each operation: a request, and something that must be true of its result.
CASES = {
    "inspect": ({"puzzle": blocks("A.A", "...")}, lambda found: "split" in found["problems"][0]["message"]),
    "exit": (GAME, lambda found: found["exit"] == {"target": "X", "direction": "R", "lane": 0}),
    "read": (
        {"source": {"text": TEXT}},
        lambda found: found["readings"][0]["puzzle"]["goal"] == SMALL["goal"],
    ),
    "shelve": ({"source": {"text": GRID}, "count": 5}, lambda found: len(found["levels"]) == 1),
    "write": ({"puzzle": SMALL, "to": "text"}, lambda found: "XX.A" in found["text"]),
    "picture": (pixels, lambda found: found["size"] == [6, 6]),
    "draw": ({**GAME, "large": False}, lambda found: found["svg"].startswith("<svg")),
    "film": ({**GAME, "solution": MOVES}, lambda found: len(found["frames"]) > 2),
    "position": ({**GAME, "moves": MOVES}, lambda found: found["solved"] and found["lengths"]["step"] == 3),
    "coach": ({**GAME, "moves": MOVES}, lambda found: found["distances"] == [2, 1, 0]),
    "solve": (GAME, lambda found: found["moves"] == MOVES),
    "explain": (EXPLAINED, lambda found: found["stages"][0]["piece"] == "X"),
    "why": ({**EXPLAINED, "index": 0}, lambda found: found["message"] == "Moving the van lets X out."),
    "mistakes": (
        {**GAME, "moves": [{"piece": "X", "path": "R"}, *MOVES[:1]], "names": []},
        lambda found: [each["better"] for each in found["mistakes"]] == MOVES[:1],
    ),
    "notate": ({**GAME, "moves": MOVES, "notation": "signed"}, lambda found: found["text"] == "A+1 X+2\n"),
    "tile_goals": ({"puzzle": SWAPPED}, lambda found: found["swap"] and found["others"]),
    "check": (
        {"before": TEXT, "after": "XX../...A/...A", "options": {}},
        lambda found: found["verdict"]["legal"],
    ),
    "split": ({"text": "XX.\n...\n\n.XX\n..."}, lambda found: found["texts"] == ["XX.\n...", ".XX\n..."]),
    "verify": (
        {"puzzles": [{"puzzle": SMALL}], "solutions": [{"name": "Ann", "text": "A+1 X+2"}]},
        lambda found: "Puzzle 1,Ann,solved" in found["csv"],
    ),
    "census": ({"puzzle": KLOTSKI, "turn": False, "top": 2}, lambda found: found["length"] == 93),
    "analyze": (GAME, lambda found: found["solutions"] == "1"),
    "map": (GAME, lambda found: len(found["solution"]) == 3),
    "route": ({**GAME, "position": [2, 1]}, lambda found: found["moves"] == MOVES),
    "locate": (
        {**GAME, "moves": MOVES, "grouped": True, "solvable": True},
        lambda found: found == {"position": [2, 1], "depth": 0},
    ),
    "export": ({**GAME, "to": "graphml", "positions": 5}, lambda found: found["text"].count("<node ") == 5),
    "generate": ({"order": RECIPE}, lambda found: found["length"] == 3),
    "pack": ({"order": RECIPE, "greatest": 4, "count": 2}, lambda found: found["complete"]),
    "harder": ({**GAME, "locked": [], "seed": 1, "seconds": 0.3}, lambda found: found["message"]),
    "script_read": ({"text": TEXT, "options": {}}, lambda found: found["start"] == SMALL["start"]),
    "script_solve": ({"text": TEXT, "options": {"explain": True}}, lambda found: found["moves"] == MOVES),
    "script_hint": ({"text": TEXT, "moves": "A+1", "options": {}}, lambda found: found["move"] == MOVES[1]),
    "script_check_move": (
        {"before": TEXT, "after": "..XX/...A/...A", "options": {}},
        lambda found: not found["legal"],
    ),
    "script_verify": ({"text": TEXT, "moves": MOVES, "options": {}}, lambda found: found["gap"] == 0),
}


def fits(value, kind):
    """Whether JSON is of a Python type."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        hints = get_type_hints(kind)
        has_keys = isinstance(value, dict) and kind.__required_keys__ <= value.keys() <= hints.keys()
        return has_keys and all(fits(each, hints[key]) for key, each in value.items())
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is dict:
        return all(fits(key, parts[0]) and fits(each, parts[1]) for key, each in value.items())
    if origin in (list, abc.Sequence) or parts[-1:] == (...,):
        return isinstance(value, list) and all(fits(each, parts[0]) for each in value)
    if origin is tuple or hasattr(kind, "_fields"):
        parts = parts or tuple(get_type_hints(kind).values())
        return len(value) == len(parts) and all(map(fits, value, parts))
    return isinstance(value, int | float if kind is float else kind)


@pytest.mark.parametrize("name", worker.OPERATIONS)
def test_the_result_is_right_and_has_its_declared_type(name):
    request, is_right = CASES[name]
    *progress, last = replies(name, **BUDGET | (request() if callable(request) else request))
    assert all(fits(reply, worker.Reply) for reply in (*progress, last)) and last["kind"] == "result", last
    _, result = PROTOCOL["request_and_result"](worker.OPERATIONS[name])
    assert fits(last["result"], result) and is_right(last["result"]), last


def test_the_typescript_is_up_to_date():
    assert PROTOCOL["TARGET"].read_text(encoding="utf-8") == PROTOCOL["typescript"](), (
        "Run web/tools/protocol.py"
    )


def test_a_job_that_lacks_a_library_asks_for_it(monkeypatch):
    monkeypatch.setattr(requests, "find_spec", lambda name: None)
    assert list(replies("read", source={"base64": "WFgu"})) == [{"kind": "needs", "extra": "chardet"}]


def test_solve_gives_the_same_moves_whether_or_not_the_coach_was_quicker():
    game = {"puzzle": FIRST_DRIVE, "moves": [], **BUDGET}
    ask("coach", **GAME, **BUDGET)  # which takes the place of any earlier one
    before = ask("solve", **game)["moves"]
    ask("coach", **game)
    assert ask("solve", **game)["moves"] == before
    assert ask("solve", **game, coached=True)["visited"] == 12_315


def test_an_export_that_cannot_finish_is_refused_before_any_search():
    (reply,) = replies("export", puzzle=ENDLESS, to="csv", positions=3_000_000, **BUDGET)
    assert "too many to export" in reply["error"]["message"]
