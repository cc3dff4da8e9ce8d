"""Puzzles for tests, in their JSON form: some known ones, and random small ones."""

import json
from math import inf
from pathlib import Path
from string import ascii_uppercase

from hypothesis import strategies as st

import slidewise
from slidewise.core.budget import Budget
from slidewise.search.state_space import StateSpace
from slidewise.search.strategy import Bounds
from tests.support import naive

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
METRICS = ("step", "slide", "move")


def shipped(name):
    return json.loads((ROOT / "web/src/features/library/data" / f"{name}.json").read_text(encoding="utf-8"))


def sample_cases(name):
    return [json.loads(line) for line in (SAMPLES / f"{name}.jsonl").read_text().splitlines()]


def blocks(start, goal, **more):
    return {"rules": "blocks", "start": start.split("/"), "goal": goal.split("/"), **more}


FIRST_DRIVE, KLOTSKI = shipped("classics")[:2]
GRID = "\n".join(FIRST_DRIVE["start"])
LONGEST_PAIR = blocks(".##1/.##2/AA34/BBCC", "AABB/12CC/3##./4##.")
FIFTEEN = blocks("FEDC/BA98/7654/312.", "1234/5678/9ABC/DEF.", match="label")
UNSOLVABLE_PAIR = blocks("AA12/BB.3/C.##/C4##", "AA12/BB.3/##C./##C4")
MOTOR_CAR = blocks(
    "123/@.@/..@/@.@/456", "456/.../.../.../123", match="label", metric="move", groups=[[*"123"], [*"456"]]
)
ROOMY = blocks(
    "AABCDD/AABEFG/HIIJJG/H.KLMM/NNK.OP/QR..OP", "....../....../....../....../....AA/....AA", match="label"
)
# A and B cannot pass each other in the corridor, which only a search of the whole vast room would show.
ENDLESS = blocks(
    "AAAB..../@@@@@@@@/CC.D.E../F.GG.H.I/F.J..H.I/.KK.LL.M/N.O.P.Q./N.RR..Q.",
    "B....AAA/@@@@@@@@/......../......../......../......../......../........",
    match="label",
)

VEHICLES = [[(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, 1), (0, 2)], [(0, 0), (1, 0), (2, 0)]]
BLOCKS = [[(0, 0)], [(0, 0)], *VEHICLES[:3], [(0, 0), (0, 1), (1, 0), (1, 1)], [(0, 1), (1, 0), (1, 1)]]


def grid_of(height, width, state, marks=()):
    owners = {**dict(marks), **{cell: label for label, where in state.items() for cell in where}}
    return [[owners.get((r, c), ".") for c in range(width)] for r in range(height)]


def scatter(random, height, width, shapes, taken):
    state = {}
    for label, shape in shapes.items():
        for _ in range(8):
            top, left = random.randrange(height), random.randrange(width)
            where = frozenset((top + r, left + c) for r, c in shape)
            if all(r < height and c < width for r, c in where) and not where & taken:
                state[label], taken = where, taken | where
                break
    return state


def random_settings(random, rules, match, state, shapes):
    """Axes for some pieces and for all that need them, and groups of some that are alike."""
    axes = {
        label: random.choice(["horizontal", "vertical", "both", "both"])
        for label in state
        if random.random() < 0.3 or (rules == "rush-hour" and shapes[label] not in VEHICLES)
    }
    alike = {}
    for label, where in state.items():
        if match == "label" and random.random() < 0.85:
            ways = naive.ways({"rules": rules, "axes": axes}, label, where)
            alike.setdefault((tuple(shapes[label]), ways), []).append(label)
    return {"axes": axes, "groups": [group for group in alike.values() if len(group) > 1]}


def random_puzzle(random, rules=None, plain=False):
    """Small enough for the naive search. Most goals are reached by a walk; the rest may be unsolvable.

    Unless `plain`, half of them have axes or groups.
    """
    extended = not plain and random.random() < 0.5
    rules = rules or random.choice(["blocks", "rush-hour"])
    cars = rules == "rush-hour"
    height, width = (
        (random.randint(3, 5), random.randint(3, 5)) if cars else (random.randint(2, 3), random.randint(2, 4))
    )
    match = random.choice(["shape", "label"])
    floor = [(r, c) for r in range(height) for c in range(width)]
    marks = {
        random.choice(floor): random.choice("@-" if match == "label" else "@")
        for _ in range(random.randint(0, 2))
    }
    palette = (
        (VEHICLES + BLOCKS[-2:-1] * extended)
        if cars
        else BLOCKS[: 4 if extended and random.random() < 0.5 else None]
    )
    shapes = {label: random.choice(palette) for label in ascii_uppercase[: 6 if cars and not extended else 4]}
    state = scatter(random, height, width, shapes, frozenset(marks))
    if not state:
        return random_puzzle(random, rules, plain)
    chosen = random.sample(sorted(state), random.choice([1, 1, min(2, len(state)), len(state)]))
    puzzle = {"rules": rules, "match": match, "start": grid_of(height, width, state, marks)}
    if extended:
        puzzle |= random_settings(random, rules, match, state, shapes)
    puzzle["goal"] = grid_of(height, width, {label: state[label] for label in chosen})
    end = state
    for _ in range(25):
        end = random.choice([*naive.successors(puzzle, end, "move")] or [end])
    if random.random() < 0.25:
        end = scatter(random, height, width, {label: shapes[label] for label in state}, frozenset(marks))
    wanted = {label: end[label] for label in chosen if label in end}
    return {**puzzle, "goal": grid_of(height, width, wanted)} if wanted else puzzle


def small_puzzles(rules=None, plain=False):
    return st.randoms(use_true_random=True).map(lambda random: random_puzzle(random, rules, plain))


def space_of(puzzle, metric=None):
    return StateSpace(slidewise.read(puzzle).counted_in(metric))


def begun(strategy, puzzle, metric, engine="compiled"):
    """One strategy, alone and without a time limit."""
    return strategy(space_of(puzzle, metric), Bounds(metric), Budget(inf, engine=engine))
