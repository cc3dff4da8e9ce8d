"""Legal boards of the greatest size, on which set-up alone could use up a budget."""

from random import Random

from tests.support.puzzles import grid_of, scatter

SIDE = 32
FLOOR = [(row, col) for row in range(SIDE) for col in range(SIDE)]


def singles(start, goal, **more):
    start, goal = (
        grid_of(SIDE, SIDE, {str(number): [cell] for number, cell in enumerate(cells, 1)})
        for cells in (start, goal)
    )
    return {"rules": "blocks", "match": "label", "start": start, "goal": goal, **more}


def one_move(count):
    cells = [(row, col) for row, col in FLOOR if row % 2 == col % 2 == 0][:count]
    return singles(cells, [FLOOR[-1], *cells[1:]], metric="move")


def tiles():
    cells = FLOOR[:-1]
    for at in range(0, len(cells) - 3, 7):  # a turn of three keeps the parity
        cells[at : at + 3] = cells[at + 1], cells[at + 2], cells[at]
    return singles(cells, FLOOR[:-1])


def walled(seed):
    walls = dict.fromkeys(Random(seed).sample(FLOOR[2:], 5), "@")
    start, goal = (grid_of(SIDE, SIDE, {"A": [(0, col)]}, walls) for col in (0, 1))
    return {"rules": "blocks", "start": start, "goal": goal}


def many_shapes():
    random, shapes = Random(1), set()
    while len(shapes) < 150:
        cells = {(0, 0)}
        while len(cells) < 6:
            (row, col), (down, right) = random.choice(sorted(cells)), random.choice([(0, 1), (1, 0), (0, -1)])
            cells.add((row + down, col + right))
        left = min(col for _, col in cells)
        shapes.add(tuple(sorted((row, col - left) for row, col in cells)))
    state = scatter(
        random, SIDE, SIDE, {f"p{n}": shape for n, shape in enumerate(sorted(shapes))}, frozenset()
    )
    goal = scatter(random, SIDE, SIDE, {"p0": min(shapes)}, frozenset(FLOOR[:500]))
    return {
        "rules": "blocks",
        "match": "label",
        "metric": "move",
        "start": grid_of(SIDE, SIDE, state),
        "goal": grid_of(SIDE, SIDE, goal),
    }


LARGE = {
    "one move among 52 pieces": one_move(52),
    "300 pieces by shape, in slides": singles(
        Random(1).sample(FLOOR, 300), Random(2).sample(FLOOR, 300), match="shape", metric="slide"
    ),
    "1,023 pieces, one named": singles(FLOOR[:-1], FLOOR[500:501]),
    "1,023 tiles": tiles(),
    "many shapes": many_shapes(),
}
