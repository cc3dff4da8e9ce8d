"""Random tile puzzles in their JSON form, and a quick check of their solutions. It shares no product code."""

from tests.support.naive import SHIFTS


def tile_puzzle(start, goal, width):
    """From two lists of labels in reading order."""
    start, goal = ([tiles[at : at + width] for at in range(0, len(tiles), width)] for tiles in (start, goal))
    return {"rules": "blocks", "match": "label", "start": start, "goal": goal}


def in_order(count, gap):
    tiles = [str(number) for number in range(1, count)]
    return [*tiles[:gap], ".", *tiles[gap:]]


def is_solvable(start, goal, width):
    order = [goal.index(label) for label in start]
    inversions = sum(later < tile for at, tile in enumerate(order) for later in order[at:])
    return (inversions + sum(divmod(start.index("."), width)) + sum(divmod(goal.index("."), width))) % 2 == 0


def shuffled(random, height, width, goal=None):
    """Any solvable start is as likely as any other. So is any goal, unless one is given."""
    goal = goal or random.sample(in_order(height * width, 0), height * width)
    while not is_solvable(start := random.sample(goal, len(goal)), goal, width):
        pass
    return tile_puzzle(start, goal, width)


def scrambled(random, height, width, steps):
    """A walk from a random goal that never steps straight back."""
    goal = random.sample(in_order(height * width, 0), height * width)
    start, gap, before = list(goal), goal.index("."), None
    for _ in range(steps):
        near = ((gap // width + down, gap % width + right) for down, right in SHIFTS.values())
        cells = [row * width + col for row, col in near if 0 <= row < height and 0 <= col < width]
        before, gap = gap, random.choice([cell for cell in cells if cell != before])
        start[before], start[gap] = start[gap], "."
    return tile_puzzle(start, goal, width)


def solves(puzzle, moves):
    """As naive.solves, but in constant time for each move."""
    cells, goal = (
        {label: (row, col) for row, labels in enumerate(grid) for col, label in enumerate(labels)}
        for grid in (puzzle["start"], puzzle["goal"])
    )
    for move in moves:
        (row, col), (down, right) = cells[move.piece], SHIFTS[move.path]
        if cells["."] != (row + down, col + right):
            return False
        cells["."], cells[move.piece] = cells[move.piece], cells["."]
    return cells == goal
