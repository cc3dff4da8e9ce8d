"""The rules and a breadth-first search, written as plainly as possible and sharing no code with the product.

A puzzle is its JSON form. A state maps each label to a frozenset of cells.
"""

from collections import Counter
from functools import lru_cache

SHIFTS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def cells(grid):
    return dict(_cells(tuple(map(tuple, grid))))


@lru_cache(maxsize=64)
def _cells(grid):
    found = {}
    for r, row in enumerate(grid):
        for c, label in enumerate(row):
            found[label] = found.get(label, frozenset()) | {(r, c)}
    return found


def pieces(grid):
    return {label: where for label, where in cells(grid).items() if label not in (".", "@", "-")}


def by_label(puzzle):
    return puzzle.get("match", "label" if puzzle["rules"] == "rush-hour" else "shape") == "label"


def stand_ins(puzzle, label):
    return next(
        (frozenset(group) for group in puzzle.get("groups", []) if label in group), frozenset([label])
    )


def named(puzzle):
    wanted = pieces(puzzle["goal"]) if by_label(puzzle) else ()
    return {other for label in wanted for other in stand_ins(puzzle, label)}


def ways(puzzle, label, where):
    lane = "horizontal" if len({r for r, _ in where}) == 1 else "vertical"
    axis = puzzle.get("axes", {}).get(label, "both" if puzzle["rules"] == "blocks" else lane)
    return {"horizontal": "LR", "vertical": "UD", "both": "UDLR"}[axis]


def key(puzzle, state):
    """The same for states that differ only by interchangeable pieces."""
    distinct = named(puzzle)
    return frozenset(
        (stand_ins(puzzle, label) if label in distinct else None, ways(puzzle, label, where), where)
        for label, where in state.items()
    )


def stepper(puzzle, state, label):
    """A function from the piece's cells and a direction to its cells one step on, or None."""
    marks = cells(puzzle["start"])
    free = set().union(*marks.values()) - marks.get("@", set())
    free -= set().union(*(where for other, where in state.items() if other != label))
    if label not in named(puzzle):
        free -= marks.get("-", set()) | {tuple(gate) for gate in puzzle.get("gates", [])}
    allowed = ways(puzzle, label, state[label])

    def step(where, letter):
        moved = frozenset((r + SHIFTS[letter][0], c + SHIFTS[letter][1]) for r, c in where)
        return moved if moved <= free and letter in allowed else None

    return step


def successors(puzzle, state, metric):
    for label, home in state.items():
        step = stepper(puzzle, state, label)
        reached = [home]
        for origin in reached:
            for letter in SHIFTS:
                where = origin
                while where := step(where, letter):
                    if where not in reached:
                        reached.append(where)
                    if metric == "step":
                        break
            if metric != "move":
                break
        yield from ({**state, label: where} for where in reached[1:])


def is_solved(puzzle, state):
    wanted = pieces(puzzle["goal"])
    if by_label(puzzle):
        return all(where in map(state.get, stand_ins(puzzle, label)) for label, where in wanted.items())
    return all(where in state.values() for where in wanted.values())


def layers(puzzle, metric, seeds=None):
    """Each layer maps a position to one of its states and the number of shortest ways to it."""
    layer = {key(puzzle, state): (state, 1) for state in seeds or [pieces(puzzle["start"])]}
    seen = set(layer)
    while layer:
        yield layer
        states, counts = {}, Counter()
        for state, count in layer.values():
            for position, successor in {
                key(puzzle, each): each for each in successors(puzzle, state, metric)
            }.items():
                if position not in seen:
                    states[position] = successor
                    counts[position] += count
        seen.update(states)
        layer = {position: (state, counts[position]) for position, state in states.items()}


def optimum(puzzle, metric):
    for depth, layer in enumerate(layers(puzzle, metric)):
        if any(is_solved(puzzle, state) for state, _ in layer.values()):
            return depth
    return None


def play(puzzle, moves):
    """The state after the legal moves, and the index of the first illegal one."""
    state = pieces(puzzle["start"])
    for index, move in enumerate(moves):
        step, where = stepper(puzzle, state, move.piece), state[move.piece]
        for letter in move.path:
            if not (where := step(where, letter)):
                return state, index
        state = {**state, move.piece: where}
    return state, None


def solves(puzzle, moves, metric):
    longest = {"step": lambda path: len(path) == 1, "slide": lambda path: len(set(path)) == 1, "move": bool}
    state, illegal = play(puzzle, moves)
    return illegal is None and is_solved(puzzle, state) and all(longest[metric](move.path) for move in moves)
