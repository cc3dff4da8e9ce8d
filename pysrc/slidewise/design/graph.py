"""The graph of positions: walked in order of distance, for the map and for export."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Literal

from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..core.puzzle import Puzzle
from ..formats.exact.text_form import row_writer
from ..search.engines import open_bfs
from ..search.layered import LayeredSearch
from ..search.plain import Code, Coder
from ..search.state_space import State, StateSpace
from ..support.messages import printable
from ..support.spreadsheet import to_csv

NODE_BYTES = 100  # of an entry in a dictionary, and its number
GraphFormat = Literal["graphml", "csv"]
Write = Callable[[str], object]

GRAPHML_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="name" for="graph" attr.name="name" attr.type="string"/>
<key id="metric" for="graph" attr.name="metric" attr.type="string"/>
<key id="board" for="node" attr.name="board" attr.type="string"/>
<key id="distance" for="node" attr.name="distance" attr.type="int"/>
<key id="start" for="node" attr.name="start" attr.type="boolean"/>
<graph edgedefault="undirected">
"""


@dataclass(frozen=True)
class Node:
    number: int
    depth: int
    position: State
    earlier: list[int]  # its neighbours with lower numbers


def nodes(bfs: LayeredSearch, budget: Budget) -> Iterator[Node]:
    """Every position, numbered in order of depth. It remembers the numbers of only two layers at a time."""
    coder = Coder(bfs.space, bfs.metric)
    number = 0
    current: dict[Code, int] = {}
    for depth in range(bfs.depth + 1):
        previous, current = current, {}
        for position in bfs.layer(depth):
            code = coder.encode(position)
            known = (previous.get(each, current.get(each)) for each in coder.neighbours(code))
            yield Node(number, depth, position, [each for each in known if each is not None])
            current[code] = number
            budget.hold(bfs.bytes_held + (len(previous) + len(current)) * (coder.code_bytes + NODE_BYTES))
            number += 1


class _BoardWriter:
    """Writes a position's rows with a slash between them.

    It is called for each one, and so makes no Board.
    """

    def __init__(self, space: StateSpace) -> None:
        board = space.puzzle.start
        self._width = board.width
        self._floor = [mark for row in board.with_pieces([]).grid() for mark in row]
        self._write_row = row_writer({*self._floor, *space.labels}, board.width)
        self._labels = space.labels
        self._anchors = [
            [row * board.width + col for row, col in map(space.rules.cell_at, domain.anchors)]
            for domain in space.domains
        ]
        self._offsets = [
            [row * board.width + col for row, col in board.by_label[label].shape] for label in space.labels
        ]

    def text(self, position: State) -> str:
        cells = self._floor.copy()
        for label, anchors, offsets, place in zip(
            self._labels, self._anchors, self._offsets, position, strict=True
        ):
            for offset in offsets:
                cells[anchors[place] + offset] = label
        rows = [cells[first : first + self._width] for first in range(0, len(cells), self._width)]
        return "/".join(map(self._write_row, rows))


def _graphml(bfs: LayeredSearch, budget: Budget) -> Iterator[str]:
    name = escape(printable(bfs.space.puzzle.name))
    yield f'{GRAPHML_HEAD}<data key="name">{name}</data><data key="metric">{bfs.metric}</data>\n'
    boards = _BoardWriter(bfs.space)
    for node in nodes(bfs, budget):
        data = f'<data key="board">{escape(boards.text(node.position))}</data>'
        if bfs.from_goals:
            data += f'<data key="distance">{node.depth}</data>'
        if node.position == bfs.space.start:
            data += '<data key="start">true</data>'
        edges = "".join(f'<edge source="{other}" target="{node.number}"/>' for other in node.earlier)
        yield f'<node id="{node.number}">{data}</node>{edges}\n'
    yield "</graph>\n</graphml>\n"


def _csv(bfs: LayeredSearch, budget: Budget) -> Iterator[str]:
    yield to_csv([["id", "distance", "board"]])
    boards = _BoardWriter(bfs.space)
    positions = ((depth, position) for depth in range(bfs.depth + 1) for position in bfs.layer(depth))
    for number, (depth, position) in enumerate(positions):
        distance = str(depth) if bfs.goal else ""
        yield to_csv([[str(number), distance, boards.text(position)]])


GRAPH_WRITERS: dict[GraphFormat, Callable[[LayeredSearch, Budget], Iterator[str]]] = {
    "graphml": _graphml,
    "csv": _csv,
}


def write_graph(puzzle: Puzzle, to: GraphFormat, write: Write, budget: Budget) -> Job[None]:
    """Raises LimitReached, perhaps after writing a part, if the space is too large for the budget."""
    with open_bfs(StateSpace(puzzle), budget) as bfs:
        yield from bfs.measure_distances(budget)
        for written, text in enumerate(GRAPH_WRITERS[to](bfs, budget)):
            write(text)
            if budget.due():
                yield Progress(Activity.WRITING_GRAPH, written)
